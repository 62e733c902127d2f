#pragma once

#include <aqueduct/screens/way_of_choosing.hpp>

namespace aqueduct::game {

/// The scan moves on by itself, and the switch chooses.
class OneSwitch final : public WayOfChoosing {
 public:
  Description describe(const ui::Words& words,
                       const profile::Settings& /*settings*/) const override {
    return {words("One switch"), words("the game scans"), art::Icon::one_switch,
            words("Press your switch each time that Keep is lit."), words("with the switch")};
  }

  bool makes(ui::Gesture gesture) const override { return gesture == ui::Gesture::scan; }
  int switches() const override { return 1; }
  bool scans() const override { return true; }

  std::optional<ui::Selection> press(ui::Switch /*which*/, ui::Offers& offers) const override {
    return offers.is_scanning() ? offers.choose_lit() : offers.start_scan();
  }
};

}  // namespace aqueduct::game
