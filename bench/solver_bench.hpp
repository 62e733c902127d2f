#pragma once

namespace aqueduct::bench {

/// Prints the times of generating, solving and hints. False, after a message, if an answer loses.
bool run_solver_benchmarks(int levels_of_a_family);

}  // namespace aqueduct::bench
