#pragma once

#include <optional>
#include <string>
#include <vector>

#include <aqueduct/art/board_art.hpp>

namespace aqueduct::art {

/// A tank's number, on a dark plate so that it reads the same over water and over air.
class Reading {
 public:
  /// It grows with the board, and is never much smaller than `least_size`, in pixels. Where its
  /// cell is too narrow for that, the need goes on a second line.
  Reading(const ui::Font& font, const BoardView& view, float least_size, double held,
          std::optional<double> need = {});

  /// Of the plate, in pixels.
  Vec2 size() const;
  void draw(ui::DrawList& list, Vec2 centre) const;

 private:
  float ems_of(const std::string& line) const { return font_.width(line, 1, ui::Weight::bold); }

  const ui::Font& font_;
  std::vector<std::string> lines_;
  float text_size_;
};

}  // namespace aqueduct::art
