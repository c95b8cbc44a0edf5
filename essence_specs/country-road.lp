% loopmodel export 1
% format asp
% note Projected on the atoms that it shows, this program's answer sets are exactly the
% note puzzle's solutions. List them with: clingo FILE 0 --project. Below, the elements of the
% note matrices are numbered in order, from 2.
% encoding reachability
% encoding_used reachability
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

% The variables. Rows and columns count from 0. What is absent is beyond the rim or ruled out by a
% clue, and so is false.
{ visited(R,C) } :- R = 0..3, C = 0..4.
{ across(R,C) } :- R = 0..3, C = 0..4, not across_absent(R,C).
{ down(R,C) } :- R = 0..3, C = 0..4, not down_absent(R,C).

% Rule: single-loop
single_loop_edge(EDGE) :- single_loop_edge_across(EDGE,R0,C0), across(R0,C0).
single_loop_edge(EDGE) :- single_loop_edge_down(EDGE,R0,C0), down(R0,C0).
single_loop_point(POINT) :- single_loop_point_visited(POINT,R0,C0), visited(R0,C0).
#defined single_loop_edge/1. #defined single_loop_point/1.
% A dart is an edge seen from one end: edge, side, tail, head.
single_loop_dart(E,1,P,Q) :- single_loop_ends(E,P,Q).
single_loop_dart(E,2,Q,P) :- single_loop_ends(E,P,Q).
:- single_loop_dart(E,_,P,_), single_loop_edge(E), not single_loop_point(P).
% The root is the first point that is present, in the order of the anchor.
single_loop_begun(I) :- single_loop_anchor(I,P), single_loop_point(P).
single_loop_begun(I) :- single_loop_anchor(I,_), single_loop_begun(I-1).
single_loop_root(P) :- single_loop_anchor(I,P), single_loop_point(P), not single_loop_begun(I-1).
% There is a cycle, with two edges at each of its points.
:- not single_loop_root(_).
:- single_loop_point(P), not #count { E,S : single_loop_dart(E,S,P,_), single_loop_edge(E) } = 2.
% Every point that is present is reached from the root.
single_loop_reached(P) :- single_loop_root(P).
single_loop_reached(Q) :- single_loop_reached(P), single_loop_dart(E,_,P,Q), single_loop_edge(E).
:- single_loop_point(P), not single_loop_reached(P).

% Rule: border-beside-road
:- border_beside_road_at(R,C), not visited(R,C), not visited(R,C+1).
:- border_beside_road_at_2(R,C), not visited(R,C), not visited(R+1,C).

% Rule: one-visit
:- one_visit_at(GROUP,FIRST,LAST,FIRST2,LAST2),
   not 2 <= #sum { 1,1,MEMBER : one_visit_members_across(GROUP,MEMBER,R0,C0), across(R0,C0);
    1,2,MEMBER : one_visit_members_down(GROUP,MEMBER,R0,C0), down(R0,C0) } <= 2.

% Rule: clue
:- clue_at(GROUP,FIRST,LAST,LOW),
   not LOW <= #sum { 1,1,MEMBER : clue_members_visited(GROUP,MEMBER,R0,C0), visited(R0,C0) } <= LOW.

% The answer.
#show.
#show across(R0,C0) : answer_across(R0,C0), across(R0,C0).
#project across(R0,C0) : answer_across(R0,C0).
#show down(R0,C0) : answer_down(R0,C0), down(R0,C0).
#project down(R0,C0) : answer_down(R0,C0).
#project anything.
anything.

% The facts of this instance.

% across_absent(R,C)
across_absent(0,4). across_absent(1,4). across_absent(2,4). across_absent(3,4).

% down_absent(R,C)
down_absent(3,0). down_absent(3,1). down_absent(3,2). down_absent(3,3). down_absent(3,4).

% single_loop_ends(EDGE,TAIL,HEAD)
single_loop_ends(1,1,2). single_loop_ends(2,1,6). single_loop_ends(3,2,3).
single_loop_ends(4,2,7). single_loop_ends(5,3,4). single_loop_ends(6,3,8).
single_loop_ends(7,4,5). single_loop_ends(8,4,9). single_loop_ends(9,5,10).
single_loop_ends(10,6,7). single_loop_ends(11,6,11). single_loop_ends(12,7,8).
single_loop_ends(13,7,12). single_loop_ends(14,8,9). single_loop_ends(15,8,13).
single_loop_ends(16,9,10). single_loop_ends(17,9,14). single_loop_ends(18,10,15).
single_loop_ends(19,11,12). single_loop_ends(20,11,16). single_loop_ends(21,12,13).
single_loop_ends(22,12,17). single_loop_ends(23,13,14). single_loop_ends(24,13,18).
single_loop_ends(25,14,15). single_loop_ends(26,14,19). single_loop_ends(27,15,20).
single_loop_ends(28,16,17). single_loop_ends(29,17,18). single_loop_ends(30,18,19).
single_loop_ends(31,19,20).

% single_loop_anchor(MEMBER,POINT)
single_loop_anchor(1,1). single_loop_anchor(2,2). single_loop_anchor(3,3).
single_loop_anchor(4,4). single_loop_anchor(5,5). single_loop_anchor(6,6).
single_loop_anchor(7,7). single_loop_anchor(8,8). single_loop_anchor(9,9).
single_loop_anchor(10,10). single_loop_anchor(11,11). single_loop_anchor(12,12).
single_loop_anchor(13,13). single_loop_anchor(14,14). single_loop_anchor(15,15).
single_loop_anchor(16,16). single_loop_anchor(17,17). single_loop_anchor(18,18).
single_loop_anchor(19,19). single_loop_anchor(20,20).

% single_loop_edge_across(EDGE,R0,C0)
single_loop_edge_across(1,0,0). single_loop_edge_across(3,0,1).
single_loop_edge_across(5,0,2). single_loop_edge_across(7,0,3).
single_loop_edge_across(10,1,0). single_loop_edge_across(12,1,1).
single_loop_edge_across(14,1,2). single_loop_edge_across(16,1,3).
single_loop_edge_across(19,2,0). single_loop_edge_across(21,2,1).
single_loop_edge_across(23,2,2). single_loop_edge_across(25,2,3).
single_loop_edge_across(28,3,0). single_loop_edge_across(29,3,1).
single_loop_edge_across(30,3,2). single_loop_edge_across(31,3,3).

% single_loop_edge_down(EDGE,R0,C0)
single_loop_edge_down(2,0,0). single_loop_edge_down(4,0,1). single_loop_edge_down(6,0,2).
single_loop_edge_down(8,0,3). single_loop_edge_down(9,0,4). single_loop_edge_down(11,1,0).
single_loop_edge_down(13,1,1). single_loop_edge_down(15,1,2). single_loop_edge_down(17,1,3).
single_loop_edge_down(18,1,4). single_loop_edge_down(20,2,0). single_loop_edge_down(22,2,1).
single_loop_edge_down(24,2,2). single_loop_edge_down(26,2,3). single_loop_edge_down(27,2,4).

% single_loop_point_visited(POINT,R0,C0)
single_loop_point_visited(1,0,0). single_loop_point_visited(2,0,1).
single_loop_point_visited(3,0,2). single_loop_point_visited(4,0,3).
single_loop_point_visited(5,0,4). single_loop_point_visited(6,1,0).
single_loop_point_visited(7,1,1). single_loop_point_visited(8,1,2).
single_loop_point_visited(9,1,3). single_loop_point_visited(10,1,4).
single_loop_point_visited(11,2,0). single_loop_point_visited(12,2,1).
single_loop_point_visited(13,2,2). single_loop_point_visited(14,2,3).
single_loop_point_visited(15,2,4). single_loop_point_visited(16,3,0).
single_loop_point_visited(17,3,1). single_loop_point_visited(18,3,2).
single_loop_point_visited(19,3,3). single_loop_point_visited(20,3,4).

% border_beside_road_at(R,C)
border_beside_road_at(0,0). border_beside_road_at(0,2). border_beside_road_at(1,0).
border_beside_road_at(1,1). border_beside_road_at(2,0). border_beside_road_at(2,1).

% border_beside_road_at_2(R,C)
border_beside_road_at_2(0,2). border_beside_road_at_2(1,2). border_beside_road_at_2(1,3).
border_beside_road_at_2(1,4). border_beside_road_at_2(2,0). border_beside_road_at_2(2,1).

% one_visit_at(GROUP,FIRST,LAST,FIRST2,LAST2)
one_visit_at(1,1,3,1,1). one_visit_at(2,4,9,2,3). one_visit_at(3,10,11,4,7).
one_visit_at(4,12,12,8,12).

% one_visit_members_across(OWNER,MEMBER,R0,C0)
one_visit_members_across(1,1,0,0). one_visit_members_across(1,2,1,0).
one_visit_members_across(1,3,2,0). one_visit_members_across(2,1,0,2).
one_visit_members_across(2,3,1,1). one_visit_members_across(2,4,2,1).
one_visit_members_across(2,6,0,0). one_visit_members_across(2,7,1,0).
one_visit_members_across(2,8,2,0). one_visit_members_across(3,4,0,2).
one_visit_members_across(3,6,1,1). one_visit_members_across(4,5,2,1).

% one_visit_members_down(OWNER,MEMBER,R0,C0)
one_visit_members_down(1,4,2,0). one_visit_members_down(2,2,0,2).
one_visit_members_down(2,5,2,1). one_visit_members_down(3,1,1,2).
one_visit_members_down(3,2,1,3). one_visit_members_down(3,3,1,4).
one_visit_members_down(3,5,0,2). one_visit_members_down(4,1,1,2).
one_visit_members_down(4,2,1,3). one_visit_members_down(4,3,1,4).
one_visit_members_down(4,4,2,0). one_visit_members_down(4,6,2,1).

% clue_at(GROUP,FIRST,LAST,LOW)
clue_at(1,1,4,4). clue_at(2,5,9,1).

% clue_members_visited(OWNER,MEMBER,R0,C0)
clue_members_visited(1,1,0,1). clue_members_visited(1,2,0,2). clue_members_visited(1,3,1,1).
clue_members_visited(1,4,2,1). clue_members_visited(2,1,0,3). clue_members_visited(2,2,0,4).
clue_members_visited(2,3,1,2). clue_members_visited(2,4,1,3). clue_members_visited(2,5,1,4).

% answer_across(R0,C0)
answer_across(0,0). answer_across(0,1). answer_across(0,2). answer_across(0,3).
answer_across(1,0). answer_across(1,1). answer_across(1,2). answer_across(1,3).
answer_across(2,0). answer_across(2,1). answer_across(2,2). answer_across(2,3).
answer_across(3,0). answer_across(3,1). answer_across(3,2). answer_across(3,3).

% answer_down(R0,C0)
answer_down(0,0). answer_down(0,1). answer_down(0,2). answer_down(0,3). answer_down(0,4).
answer_down(1,0). answer_down(1,1). answer_down(1,2). answer_down(1,3). answer_down(1,4).
answer_down(2,0). answer_down(2,1). answer_down(2,2). answer_down(2,3). answer_down(2,4).
