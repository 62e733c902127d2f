#pragma once

#include <array>
#include <memory>
#include <optional>
#include <tuple>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/art/float_art.hpp>
#include <aqueduct/art/landscape.hpp>
#include <aqueduct/art/wildlife.hpp>
#include <aqueduct/ui/canvas.hpp>
#include <aqueduct/ui/layout.hpp>
#include <aqueduct/ui/still_cache.hpp>

namespace aqueduct::game {

/// What a run leaves on the board for the player to learn from.
struct Trace {
  std::vector<Vec2> wetted;
  std::optional<Vec2> spill_place;
};

/// Paints a board on its landscape, and keeps the parts that do not move.
class BoardPainter {
 public:
  struct Subject {
    const puzzle::Level& level;
    const puzzle::Board& board;
    std::optional<puzzle::WaterView> water;
    std::shared_ptr<const Trace> trace;
    std::optional<puzzle::Piece> selected;
    std::optional<float> seconds_since_win;
    bool is_being_edited = false;  ///< Any cell can be chosen, whatever the dock holds.
  };

  void paint(const ui::Canvas& canvas, const ui::Layout& layout, const art::BoardView& view,
             const Subject& subject);

 private:
  using Scene = std::tuple<art::BoardView, puzzle::Level, puzzle::Board, bool, bool, bool>;

  struct Land {
    ui::StillCache<std::pair<Vec2, art::Scenery>> landscape;
    ui::StillCache<std::tuple<ui::Still, art::BoardView, puzzle::Level>> with_terrain;
  };

  ui::Still ground(const ui::Layout& layout, const art::BoardView& view, const puzzle::Level& level,
                   float steps_taken);

  std::array<Land, 2> lands_;  ///< For odd and even steps of turning green.
  ui::StillCache<std::tuple<Scene, std::shared_ptr<const Trace>, float, art::Bearing>> back_;
  ui::StillCache<std::tuple<Scene, bool, art::Scenery>> front_;
  art::Nerves nerves_;
  art::Headings headings_;
};

}  // namespace aqueduct::game
