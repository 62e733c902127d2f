#pragma once

namespace aqueduct::bench {

/// Times the way that is shown while building, over the campaign.
void run_way_benchmarks();

}  // namespace aqueduct::bench
