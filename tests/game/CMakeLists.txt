aqueduct_tests(game aqueduct::platform aqueduct_effort)
