#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "board/zoom.hpp"
#include "context.hpp"

namespace aqueduct::game {

std::string cell_id(puzzle::Cell cell);
std::string region_id(puzzle::Cell corner);

/// A board's controls, with no places yet.
struct DeskControls {
  ui::Control menu;
  ui::Controls top;    ///< For the right end of the top row.
  ui::Controls dock;   ///< For the left column.
  ui::Controls tools;  ///< For the right column.
  ui::Control main;    ///< For the bottom right corner.
  /// A cell's action, and whether it is enabled.
  std::function<ui::Control(puzzle::Cell)> cell;
  /// With big targets, these ids get the few places beside the board. The rest go in a tray.
  std::vector<std::string> at_hand;
};

/// Lays out a board and its controls, in both target sizes. Every screen with a board has one.
class Desk {
 public:
  explicit Desk(const Context& context) : context_(context) {}

  ui::Controls arrange(int cols, int rows, DeskControls controls);

  /// These describe the last arrangement.
  art::BoardView view() const { return view_; }
  std::optional<Rect> status_area() const { return status_; }

  /// The target on show that leads to a control: itself, or its tray, region or page.
  std::string way_to(const std::string& id) const;

  /// Where the cell with this id is drawn, if it lies in a region that is on show.
  std::optional<Rect> area_of(const std::string& id) const;

  bool is_zoomed() const { return zoom_.is_in(); }
  void show_whole_board();

  /// Over the board: the borders of regions, and the shade behind a tray.
  void paint(const ui::Canvas& canvas) const;

 private:
  enum class Tray { none, pieces, tools };

  ui::Controls arrange_usual(int cols, int rows, DeskControls controls);
  void place_column(ui::Controls& all, ui::Controls column, int col, std::size_t room,
                    const std::string& more_id, std::size_t& page);

  ui::Controls arrange_big(int cols, int rows, DeskControls controls);
  ui::Controls big_board(int cols, int rows, const DeskControls& controls);
  ui::Control tray_button(Tray tray, const ui::Controls& contents);
  ui::Controls open_tray(ui::Controls contents);

  const Context& context_;
  art::BoardView view_;
  std::optional<Rect> status_;
  std::map<std::string, std::string> ways_;
  std::map<std::string, Rect> cells_in_regions_;
  std::size_t dock_page_ = 0;
  std::size_t tools_page_ = 0;
  Zoom zoom_;
  Tray tray_ = Tray::none;
  std::size_t tray_page_ = 0;
  std::vector<Rect> region_borders_;
};

}  // namespace aqueduct::game
