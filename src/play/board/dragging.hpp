#pragma once

#include <optional>

#include <aqueduct/play/workbench.hpp>
#include <aqueduct/screens/screen.hpp>

namespace aqueduct::game {

/// Tells when a finger, or the mouse with its button down, goes from cell to cell.
class Dragging {
 public:
  std::optional<ui::Happening> interpret(const ui::Event& signal, const Senses& senses,
                                         const Arrangement& shown);

 private:
  std::optional<puzzle::Cell> cell_;
  Vec2 origin_;
  bool has_begun_ = false;
};

void hear_drag(Workbench& bench, const ui::Happening& happening);

}  // namespace aqueduct::game
