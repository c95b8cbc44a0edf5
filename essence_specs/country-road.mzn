% loopmodel export 1
% format minizinc
% note Solve with: minizinc --no-chain-compression FILE. Without that flag, MiniZinc 2.6 can
% note lose constraints. Solutions that agree on the_answer are the same. Below, the elements
% note of the matrices are numbered in order, from 2.
% encoding global
% encoding_used global
% presolve false
% puzzle {"version":1,"genre":"country-road","rows":4,"columns":5,"clues":[["?",4,null,1,null],[null,null,null,null,null],[null,null,null,null,null],[null,null,null,null,null]],"regions":[[1,2,2,3,3],[1,2,3,3,3],[1,2,4,4,4],[4,4,4,4,4]]}
% var 22 edge [0,0] [0,1]
% var 42 edge [0,0] [1,0]
% var 23 edge [0,1] [0,2]
% var 43 edge [0,1] [1,1]
% var 24 edge [0,2] [0,3]
% var 44 edge [0,2] [1,2]
% var 25 edge [0,3] [0,4]
% var 45 edge [0,3] [1,3]
% var 46 edge [0,4] [1,4]
% var 27 edge [1,0] [1,1]
% var 47 edge [1,0] [2,0]
% var 28 edge [1,1] [1,2]
% var 48 edge [1,1] [2,1]
% var 29 edge [1,2] [1,3]
% var 49 edge [1,2] [2,2]
% var 30 edge [1,3] [1,4]
% var 50 edge [1,3] [2,3]
% var 51 edge [1,4] [2,4]
% var 32 edge [2,0] [2,1]
% var 52 edge [2,0] [3,0]
% var 33 edge [2,1] [2,2]
% var 53 edge [2,1] [3,1]
% var 34 edge [2,2] [2,3]
% var 54 edge [2,2] [3,2]
% var 35 edge [2,3] [2,4]
% var 55 edge [2,3] [3,3]
% var 56 edge [2,4] [3,4]
% var 37 edge [3,0] [3,1]
% var 38 edge [3,1] [3,2]
% var 39 edge [3,2] [3,3]
% var 40 edge [3,3] [3,4]
% matrix visited 0..3 0..4
% matrix across 0..3 0..4
% matrix down 0..3 0..4

% A dart is an edge seen from one end. Each row of `darts` has its edge, tail and head, and each
% row of `stars` the first and the last dart that leaves a point.
function set of int: leaving(array[int, int] of int: stars, int: p) = stars[p, 1]..stars[p, 2];

function array[int] of var bool: visited_by(
    array[int, int] of int: darts, array[int, int] of int: stars, array[int] of var bool: used
) = [exists(d in leaving(stars, p))(used[darts[d, 1]]) | p in index_set_1of2(stars)];

include "subcircuit.mzn";

% The used edges form one cycle through the present points. It starts at the first of those
% in the order of `anchor`, and goes from each to its `next`.
predicate single_cycle(
    array[int, int] of int: darts, array[int, int] of int: stars, array[int] of int: anchor,
    array[int] of var int: next, array[int] of var bool: used, array[int] of var bool: present
) = let {
    set of int: POINT = index_set(present);
    int: n = length(present);
    var POINT: start = anchor[min(i in POINT)(n - (n - i) * present[anchor[i]])];
} in present[start] /\ forall(p in POINT)(
    next[p] in {p} union {darts[d, 3] | d in leaving(stars, p)} /\
    (present[p] <-> next[p] != p) /\
    sum(d in leaving(stars, p))(used[darts[d, 1]]) = 2 * present[p] /\
    forall(d in leaving(stars, p), q = darts[d, 3])(
        (p < q -> (used[darts[d, 1]] <-> next[p] = q \/ next[q] = p)) /\
        (p < q -> next[p] != q \/ next[q] != p))
) /\
% It leaves its start for the lesser neighbour, so that it has one direction.
forall(p in POINT, d in leaving(stars, p), q = darts[d, 3])(
    start = p /\ next[q] = p -> next[p] < q
) /\
subcircuit(next);


% The variables. Rows and columns count from 0, and a matrix may have a margin beyond the board.
array[0..3, 0..4] of var bool: visited :: add_to_output;
array[0..3, 0..4] of var bool: across :: add_to_output;
array[0..3, 0..4] of var bool: down :: add_to_output;
array[1..31] of var bool: single_loop_edge;
array[1..20] of var bool: single_loop_point;

% These elements are beyond the rim or ruled out by a clue, and so are false.
constraint forall(i in index_set_1of2(across_absent), r = across_absent[i, 1], c = across_absent[i, 2])(
    not across[r, c]);
constraint forall(i in index_set_1of2(down_absent), r = down_absent[i, 1], c = down_absent[i, 2])(
    not down[r, c]);

% Rule: single-loop
array[1..20] of var 1..20: single_loop_edge_next;
constraint single_cycle(single_loop_darts, single_loop_stars, col(single_loop_anchor, 2), single_loop_edge_next,
    single_loop_edge, single_loop_point);
constraint forall(i in index_set_1of2(single_loop_edge_across),
        edge = single_loop_edge_across[i, 1],
        r0 = single_loop_edge_across[i, 2],
        c0 = single_loop_edge_across[i, 3])(
    ((single_loop_edge[edge] -> across[r0, c0]) /\ (single_loop_edge[edge] <- across[r0, c0]))
);
constraint forall(i in index_set_1of2(single_loop_edge_down),
        edge = single_loop_edge_down[i, 1],
        r0 = single_loop_edge_down[i, 2],
        c0 = single_loop_edge_down[i, 3])(
    ((single_loop_edge[edge] -> down[r0, c0]) /\ (single_loop_edge[edge] <- down[r0, c0]))
);
constraint forall(i in index_set_1of2(single_loop_point_visited),
        point = single_loop_point_visited[i, 1],
        r0 = single_loop_point_visited[i, 2],
        c0 = single_loop_point_visited[i, 3])(
    ((single_loop_point[point] -> visited[r0, c0]) /\ (single_loop_point[point] <- visited[r0, c0]))
);

% Rule: border-beside-road
constraint forall(i in index_set_1of2(border_beside_road_at),
        r = border_beside_road_at[i, 1],
        c = border_beside_road_at[i, 2])(
    (visited[r, c] \/ visited[r, c+1])
);
constraint forall(i in index_set_1of2(border_beside_road_at_2),
        r = border_beside_road_at_2[i, 1],
        c = border_beside_road_at_2[i, 2])(
    (visited[r, c] \/ visited[r+1, c])
);

% Rule: one-visit
constraint forall(i in index_set_1of2(one_visit_at),
        group = one_visit_at[i, 1],
        first = one_visit_at[i, 2],
        last = one_visit_at[i, 3],
        first2 = one_visit_at[i, 4],
        last2 = one_visit_at[i, 5])(
    (sum(j in first..last,
        owner = one_visit_members_across[j, 1],
        member = one_visit_members_across[j, 2],
        r0 = one_visit_members_across[j, 3],
        c0 = one_visit_members_across[j, 4])(across[r0, c0])
        + sum(j in first2..last2,
        owner = one_visit_members_down[j, 1],
        member = one_visit_members_down[j, 2],
        r0 = one_visit_members_down[j, 3],
        c0 = one_visit_members_down[j, 4])(down[r0, c0]) = 2)
);

% Rule: clue
constraint forall(i in index_set_1of2(clue_at), group = clue_at[i, 1], first = clue_at[i, 2], last = clue_at[i, 3], low = clue_at[i, 4])(
    (sum(j in first..last,
        owner = clue_members_visited[j, 1],
        member = clue_members_visited[j, 2],
        r0 = clue_members_visited[j, 3],
        c0 = clue_members_visited[j, 4])(visited[r0, c0]) = low)
);

% The answer is decided first, and then the way round each cycle, from which its labels follow.
array[int] of var bool: the_answer = [true]
    ++ [across[r0, c0] | i in index_set_1of2(answer_across), r0 = answer_across[i, 1], c0 = answer_across[i, 2]]
    ++ [down[r0, c0] | i in index_set_1of2(answer_down), r0 = answer_down[i, 1], c0 = answer_down[i, 2]];
solve :: seq_search([
    bool_search(the_answer, dom_w_deg, indomain_min),
    int_search(single_loop_edge_next, first_fail, indomain_min)
])
    satisfy;

% The data of this instance.

% r, c
array[int, 1..2] of int: across_absent;
across_absent = array2d(1..4, 1..2, [
    0,4, 1,4, 2,4, 3,4
]);

% r, c
array[int, 1..2] of int: down_absent;
down_absent = array2d(1..5, 1..2, [
    3,0, 3,1, 3,2, 3,3, 3,4
]);

% edge, tail, head
array[int, 1..3] of int: single_loop_ends;
single_loop_ends = array2d(1..31, 1..3, [
    1,1,2, 2,1,6, 3,2,3, 4,2,7, 5,3,4, 6,3,8, 7,4,5, 8,4,9, 9,5,10,
    10,6,7, 11,6,11, 12,7,8, 13,7,12, 14,8,9, 15,8,13, 16,9,10, 17,9,14, 18,10,15,
    19,11,12, 20,11,16, 21,12,13, 22,12,17, 23,13,14, 24,13,18, 25,14,15, 26,14,19, 27,15,20,
    28,16,17, 29,17,18, 30,18,19, 31,19,20
]);

% edge, tail, head, twin
array[int, 1..4] of int: single_loop_darts;
single_loop_darts = array2d(1..62, 1..4, [
    1,1,2,3, 2,1,6,14, 1,2,1,1, 3,2,3,6, 4,2,7,17, 3,3,2,4, 5,3,4,9,
    6,3,8,21, 5,4,3,7, 7,4,5,12, 8,4,9,25, 7,5,4,10, 9,5,10,29, 2,6,1,2,
    10,6,7,18, 11,6,11,32, 4,7,2,5, 10,7,6,15, 12,7,8,22, 13,7,12,35, 6,8,3,8,
    12,8,7,19, 14,8,9,26, 15,8,13,39, 8,9,4,11, 14,9,8,23, 16,9,10,30, 17,9,14,43,
    9,10,5,13, 16,10,9,27, 18,10,15,47, 11,11,6,16, 19,11,12,36, 20,11,16,50, 13,12,7,20,
    19,12,11,33, 21,12,13,40, 22,12,17,52, 15,13,8,24, 21,13,12,37, 23,13,14,44, 24,13,18,55,
    17,14,9,28, 23,14,13,41, 25,14,15,48, 26,14,19,58, 18,15,10,31, 25,15,14,45, 27,15,20,61,
    20,16,11,34, 28,16,17,53, 22,17,12,38, 28,17,16,51, 29,17,18,56, 24,18,13,42, 29,18,17,54,
    30,18,19,59, 26,19,14,46, 30,19,18,57, 31,19,20,62, 27,20,15,49, 31,20,19,60
]);

% first, last
array[int, 1..2] of int: single_loop_stars;
single_loop_stars = array2d(1..20, 1..2, [
    1,2, 3,5, 6,8, 9,11, 12,13, 14,16, 17,20, 21,24, 25,28, 29,31, 32,34, 35,38, 39,42,
    43,46, 47,49, 50,51, 52,54, 55,57, 58,60, 61,62
]);

% member, point
array[int, 1..2] of int: single_loop_anchor;
single_loop_anchor = array2d(1..20, 1..2, [
    1,1, 2,2, 3,3, 4,4, 5,5, 6,6, 7,7, 8,8, 9,9, 10,10, 11,11, 12,12, 13,13,
    14,14, 15,15, 16,16, 17,17, 18,18, 19,19, 20,20
]);

% edge, r0, c0
array[int, 1..3] of int: single_loop_edge_across;
single_loop_edge_across = array2d(1..16, 1..3, [
    1,0,0, 3,0,1, 5,0,2, 7,0,3, 10,1,0, 12,1,1, 14,1,2, 16,1,3, 19,2,0, 21,2,1, 23,2,2, 25,2,3,
    28,3,0, 29,3,1, 30,3,2, 31,3,3
]);

% edge, r0, c0
array[int, 1..3] of int: single_loop_edge_down;
single_loop_edge_down = array2d(1..15, 1..3, [
    2,0,0, 4,0,1, 6,0,2, 8,0,3, 9,0,4, 11,1,0, 13,1,1, 15,1,2, 17,1,3, 18,1,4, 20,2,0, 22,2,1,
    24,2,2, 26,2,3, 27,2,4
]);

% point, r0, c0
array[int, 1..3] of int: single_loop_point_visited;
single_loop_point_visited = array2d(1..20, 1..3, [
    1,0,0, 2,0,1, 3,0,2, 4,0,3, 5,0,4, 6,1,0, 7,1,1, 8,1,2, 9,1,3, 10,1,4, 11,2,0, 12,2,1,
    13,2,2, 14,2,3, 15,2,4, 16,3,0, 17,3,1, 18,3,2, 19,3,3, 20,3,4
]);

% r, c
array[int, 1..2] of int: border_beside_road_at;
border_beside_road_at = array2d(1..6, 1..2, [
    0,0, 0,2, 1,0, 1,1, 2,0, 2,1
]);

% r, c
array[int, 1..2] of int: border_beside_road_at_2;
border_beside_road_at_2 = array2d(1..6, 1..2, [
    0,2, 1,2, 1,3, 1,4, 2,0, 2,1
]);

% group, first, last, first2, last2
array[int, 1..5] of int: one_visit_at;
one_visit_at = array2d(1..4, 1..5, [
    1,1,3,1,1, 2,4,9,2,3, 3,10,11,4,7, 4,12,12,8,12
]);

% owner, member, r0, c0
array[int, 1..4] of int: one_visit_members_across;
one_visit_members_across = array2d(1..12, 1..4, [
    1,1,0,0, 1,2,1,0, 1,3,2,0, 2,1,0,2, 2,3,1,1, 2,4,2,1, 2,6,0,0, 2,7,1,0, 2,8,2,0, 3,4,0,2,
    3,6,1,1, 4,5,2,1
]);

% owner, member, r0, c0
array[int, 1..4] of int: one_visit_members_down;
one_visit_members_down = array2d(1..12, 1..4, [
    1,4,2,0, 2,2,0,2, 2,5,2,1, 3,1,1,2, 3,2,1,3, 3,3,1,4, 3,5,0,2, 4,1,1,2, 4,2,1,3, 4,3,1,4,
    4,4,2,0, 4,6,2,1
]);

% group, first, last, low
array[int, 1..4] of int: clue_at;
clue_at = array2d(1..2, 1..4, [
    1,1,4,4, 2,5,9,1
]);

% owner, member, r0, c0
array[int, 1..4] of int: clue_members_visited;
clue_members_visited = array2d(1..9, 1..4, [
    1,1,0,1, 1,2,0,2, 1,3,1,1, 1,4,2,1, 2,1,0,3, 2,2,0,4, 2,3,1,2, 2,4,1,3, 2,5,1,4
]);

% r0, c0
array[int, 1..2] of int: answer_across;
answer_across = array2d(1..16, 1..2, [
    0,0, 0,1, 0,2, 0,3, 1,0, 1,1, 1,2, 1,3, 2,0, 2,1, 2,2, 2,3, 3,0, 3,1, 3,2, 3,3
]);

% r0, c0
array[int, 1..2] of int: answer_down;
answer_down = array2d(1..15, 1..2, [
    0,0, 0,1, 0,2, 0,3, 0,4, 1,0, 1,1, 1,2, 1,3, 1,4, 2,0, 2,1, 2,2, 2,3, 2,4
]);
