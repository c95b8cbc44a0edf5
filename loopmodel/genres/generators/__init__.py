"""The generators that built-in genres supply. A genre imports its own when it is asked for them."""
