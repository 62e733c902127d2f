aqueduct_tests(game aqueduct::platform aqueduct::utf8 aqueduct_effort)
aqueduct_link_the_game_first(game_tests)
