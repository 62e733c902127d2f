#include <algorithm>
#include <deque>

#include "board/bench_controls.hpp"
#include "board/desk.hpp"
#include "menus/paging.hpp"

// The desk with big targets: regions to zoom into, and trays for what has no room beside them.
namespace aqueduct::game {

ui::Controls Desk::arrange_big(int cols, int rows, DeskControls controls) {
  const ui::Layout& layout = context_.layout;
  zoom_.fit(cols, rows);
  view_ = zoom_.view(layout);
  const Rect heading = layout.block(1, 0, 3, 1);
  status_.reset();
  if (!zoom_.is_in())
    status_ = Rect::around(heading.at(0.5F, 0.4F), {0.94F * heading.w, 1.3F * layout.tile()});

  ui::Controls all = big_board(cols, rows, controls);
  ui::Controls tools = std::move(controls.tools);
  tools.insert(tools.end(), controls.top.begin(), controls.top.end());
  std::deque places{layout.block(0, 1), layout.block(0, 2), layout.block(4, 1)};
  if (!controls.dock.empty()) {
    all.emplace_back(controls.dock.size() == 1 ? controls.dock.front()
                                               : tray_button(Tray::pieces, controls.dock))
        .area = places.front();
    places.pop_front();
  }
  const bool needs_tray = tools.size() > places.size() || tools.size() > controls.at_hand.size();
  if (needs_tray) places.pop_back();
  for (const std::string& id : controls.at_hand) {
    const auto tool = std::ranges::find(tools, id, &ui::Control::id);
    if (places.empty() || tool == tools.end()) continue;
    all.emplace_back(std::move(*tool)).area = places.front();
    places.pop_front();
    tools.erase(tool);
  }
  if (needs_tray) all.emplace_back(tray_button(Tray::tools, tools)).area = layout.block(4, 1);
  all.emplace_back(std::move(controls.main)).area = layout.block(4, 2);

  if (zoom_.is_in()) {
    ways_[controls.menu.id] = "zoom-out";
    controls.menu = zoom_out_button(context_.words, [this] { zoom_.leave(); });
  }
  all.emplace_back(std::move(controls.menu)).area = layout.first_slot();
  if (tray_ == Tray::none) return all;

  for (auto& [id, way] : ways_) way = "back";
  for (const ui::Control& control : all) ways_[control.id] = "back";
  return open_tray(tray_ == Tray::pieces ? std::move(controls.dock) : std::move(tools));
}

ui::Controls Desk::big_board(int cols, int rows, const DeskControls& controls) {
  std::vector<puzzle::Cell> cells;
  for (int i = 0; i < cols * rows; ++i)
    ways_[cell_id(cells.emplace_back(puzzle::Cell{i % cols, i / cols}))] = "zoom-out";

  ui::Controls board;
  for (const Zoom::Part& part : zoom_.parts(context_.layout)) {
    if (part.region.side == 1) {
      board.emplace_back(controls.cell(part.region.corner)).area = part.area;
      ways_.erase(board.back().id);
      continue;
    }
    ui::Control region{.id = region_id(part.region.corner),
                       .action = [this, entered = part.region] { zoom_.enter(entered); },
                       .enabled = false,
                       .look = ui::Look::spot,
                       .area = part.area};
    region_borders_.push_back(view_.pixels(part.cells));
    for (const puzzle::Cell cell : cells) {
      const bool is_drawn_here = part.cells.contains(puzzle::area_of(cell).centre());
      if (is_drawn_here || part.region.contains(cell))
        region.enabled = region.enabled || controls.cell(cell).enabled;
      if (!is_drawn_here) continue;
      ways_[cell_id(cell)] = region.id;
      cells_in_regions_[cell_id(cell)] = view_.pixels(puzzle::area_of(cell));
    }
    board.push_back(std::move(region));
  }
  return board;
}

ui::Control Desk::tray_button(Tray tray, const ui::Controls& contents) {
  const ui::Words& words = context_.words;
  ui::Control button{
      .id = tray == Tray::pieces ? "pieces" : "tools",
      .label = tray == Tray::pieces ? words("Pieces") : words("Tools"),
      .picture = art::icon(tray == Tray::pieces ? art::Icon::big_targets : art::Icon::wrench),
      .action =
          [this, tray] {
            tray_ = tray;
            tray_page_ = 0;
          },
      .enabled = std::ranges::any_of(contents, &ui::Control::enabled)};
  for (const ui::Control& control : contents) {
    ways_[control.id] = button.id;
    if (tray != Tray::pieces || !control.on.value_or(false)) continue;
    button.detail = control.label;
    button.picture = control.picture;
    button.badge = control.badge;
  }
  return button;
}

ui::Controls Desk::open_tray(ui::Controls contents) {
  const ui::Layout& layout = context_.layout;
  constexpr std::size_t room = std::size_t{2} * ui::Layout::big_cols;
  for (ui::Control& control : contents) {
    ways_[control.id] = "more";
    control.action = [this, action = std::move(control.action)] {
      tray_ = Tray::none;
      action();
    };
  }
  if (contents.size() > room)
    contents.push_back(turn_to_page(contents, room - 1, tray_page_, context_.words));
  for (const ui::Control& control : contents) ways_.erase(control.id);
  ui::arrange(contents, layout.block(0, 1, 5, 2), layout.block(0, 0).size(), ui::Layout::big_cols);
  contents.push_back({.id = "back",
                      .label = context_.words("Back"),
                      .picture = art::icon(art::Icon::back),
                      .action = [this] { tray_ = Tray::none; },
                      .area = layout.first_slot()});
  return contents;
}

}  // namespace aqueduct::game
