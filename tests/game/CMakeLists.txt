aqueduct_tests(game aqueduct::platform)
