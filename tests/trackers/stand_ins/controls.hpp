#pragma once

#include <atomic>

namespace aqueduct::test {

/// What a test can do to the fake Tobii library, and what it can see of it.
struct TobiiControls {
  std::atomic<bool> plugged_in = true;
  std::atomic<bool> eyes_seen = true;
  std::atomic<float> x = 0.25F;
  std::atomic<int> samples_a_call = 1;
  std::atomic<int> subscribe_error = 0;
  std::atomic<bool> asleep = false;  ///< Silent until a device is made afresh.
  std::atomic<bool> hang = false;    ///< Listing, processing and unloading wait while this is set.

  std::atomic<bool> hanging = false;
  std::atomic<int> sent = 0;
  std::atomic<int> held = 0;  ///< Interfaces, devices and subscriptions not yet released.
};

}  // namespace aqueduct::test
