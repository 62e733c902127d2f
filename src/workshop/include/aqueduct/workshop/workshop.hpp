#pragma once

#include <string>

#include <aqueduct/profile/store.hpp>
#include <aqueduct/screens/stage.hpp>

/// Making, keeping and sharing levels.
namespace aqueduct::game {

struct Workshop : Stage {
  profile::Store& store;
  /// If there is one, a level is also shared as this and its code.
  const std::string& link_prefix;
};

/// Goes on with the newest level if that is not proved yet, and otherwise starts one.
ui::Control editor_button(const Workshop& workshop);
ui::Control my_levels_button(const Workshop& workshop);

/// For a level being played.
ui::Control edit_copy_button(const Workshop& workshop, const puzzle::Level& level);
/// A button that puts it on the shelf, unless it is there.
ui::Controls offer_to_keep(const Workshop& workshop, const puzzle::Level& level);

}  // namespace aqueduct::game
