#pragma once

#include <span>
#include <string>
#include <string_view>

namespace aqueduct::trackers {

/// Why no samples are arriving.
enum class Trouble {
  none,
  starting,
  silent,
  failed,
  bad_address,
  open_gaze_absent,
  opentrack_silent,
  port_taken,
  tobii_library_missing,
  tobii_library_unusable,
  tobii_absent,
  tobii_updating,
  tobii_refused,
  window_behind,
};

struct State {
  Trouble trouble = Trouble::none;
  std::string detail;  ///< An address, a path or an error code.

  bool operator==(const State&) const = default;
};

/// What to do about it, in English. Empty for `none`.
std::string_view advice(Trouble trouble);

/// Every sentence that `advice` can give, for the tests of their translations and their fit.
std::span<const std::string_view> all_advice();

}  // namespace aqueduct::trackers
