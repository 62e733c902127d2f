#include "effort_plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include <aqueduct/play/bench_controls.hpp>
#include <aqueduct/puzzle/description.hpp>
#include <aqueduct/ui/scan_order.hpp>

namespace aqueduct::bench {
namespace {

/// It then tries again in more haste.
constexpr std::size_t most_states_tried = 400;

/// Starting the water counts as one more piece.
constexpr double all_done = -1;

/// Costs are in selections. A scan step counts as this share of a press.
constexpr double scan_step_cost = 0.5;

/// Of pressing for `id`, with the scan at the first of these offers.
double scan_cost(const std::vector<ui::Offer>& offers, const std::string& id) {
  double cost = 0;
  for (const std::vector<ui::Offer>* level = &offers; !level->empty();) {
    const auto offer =
        std::ranges::find_if(*level, [&](const ui::Offer& it) { return it.holds(id); });
    const auto steps = static_cast<double>(offer - level->begin());
    cost += 1 + scan_step_cost * (steps > 0 ? steps + 0.5 : 0);
    level = &offer->parts;
  }
  return cost;
}

bool is_of_use(const ui::Control& control) {
  static const std::set<std::string> detours{game::tool::undo, "redo",   game::tool::bin,
                                             game::tool::move, "back",   "menu",
                                             "hint",           "faster", "rest"};
  return control.enabled && !detours.contains(control.id);
}

std::string key_of(const game::Workbench& bench, const game::Viewpoint& viewpoint) {
  const game::Work& work = bench.work();
  std::set<std::string> pieces;
  for (const puzzle::Piece& piece : work.board.pieces) {
    pieces.insert(fmt::format("{} {} {} {}", name_of(piece.kind), game::cell_id(piece.cell),
                              piece.turn % distinct_turns(piece.kind), piece.shut));
  }
  const auto name = [](std::optional<puzzle::Cell> cell) {
    return cell ? game::cell_id(*cell) : "";
  };
  std::string key = fmt::format(
      "{} {} {} {} {} {} {} {}", fmt::join(pieces, ","), static_cast<int>(work.doing),
      name(work.tip.cell()), name(work.selected), work.feed.has_value(), work.tip.passed.size(),
      work.kind_in_hand() ? name_of(*work.chosen) : "", static_cast<int>(viewpoint.tray));
  for (const game::Region& region : viewpoint.zoom) key += name(region.corner);
  for (const auto& [list, page] : viewpoint.pages) key += list + std::to_string(page);
  return key;
}

}  // namespace

EffortPlanner::EffortPlanner(const puzzle::Level& level, Way way)
    : way_(way),
      solution_(solved_board(level).value()),
      now_{game::Workbench(level, [](puzzle::Moment) {})} {}

/// The level's screen, whose own buttons only keep their places.
ui::Controls EffortPlanner::controls() {
  game::Desk desk = bench_controls(now_.bench, words_);
  desk.puts_board_first = true;
  desk.menu = {.id = "menu"};
  desk.top.insert(desk.top.begin(), {.id = "hint"});
  desk.tools.push_back({.id = "faster"});
  desk.main = {.id = "water", .scan_place = game::scanned::water};
  const game::TargetSize size = way_ == Way::big ? game::TargetSize::big : game::TargetSize::usual;
  return arrange(std::move(desk), {{effort_window}, size, words_, {.id = "rest"}}, now_.viewpoint)
      .controls;
}

/// One that only needs turning counts as a half. Nothing if the board has strayed by more.
std::optional<double> EffortPlanner::pieces_to_go() const {
  int to_go = static_cast<int>(solution_.pieces.size());
  int crooked = 0;
  for (const puzzle::Piece& piece : now_.bench.board().pieces) {
    const auto goal = std::ranges::find_if(solution_.pieces, [&](const puzzle::Piece& each) {
      const bool swings_there = description_of(piece.kind).swings() &&
                                (covers(piece, each.cell) || covers(each, piece.cell));
      return each.kind == piece.kind && (each.cell == piece.cell || swings_there);
    });
    if (goal == solution_.pieces.end()) return {};
    if (lies_like(*goal, piece) && goal->shut == piece.shut) {
      --to_go;
    } else if (std::ranges::count(now_.bench.level().pipes, piece) == 0 && ++crooked > 1) {
      return {};
    }
  }
  return to_go - 0.5 * crooked;
}

void EffortPlanner::select(const std::string& id) {
  for (const ui::Control& control : controls()) {
    if (control.id == id) control.action();
  }
}

std::optional<std::vector<std::string>> EffortPlanner::plan(const std::set<std::string>& barred) {
  const State start = now_;
  std::optional<std::vector<std::string>> ids;
  const double least_haste = way_ == Way::usual ? 0.8 : way_ == Way::big ? 1.3 : 2.4;
  for (int tries = 0; tries < 3 && !ids && !is_piecemeal_; ++tries) {
    ids = search(least_haste * (1 << tries), barred);
    now_ = start;
  }
  if (ids) return ids;
  is_piecemeal_ = true;
  ids = search(16 * least_haste, barred);
  now_ = start;
  return ids;
}

std::vector<EffortPlanner::Node> EffortPlanner::steps_from(const Node& node) {
  now_ = node.state;
  const ui::Controls offered = controls();
  const ui::ScanOrder order = scan_order(offered);
  std::vector<Node> steps;
  for (const ui::Control& control : offered) {
    const bool starts_water = control.id == "water";
    if (starts_water ? node.to_go > 0 : !is_of_use(control)) continue;
    now_ = node.state;
    if (!starts_water) control.action();
    const std::optional<double> to_go = pieces_to_go();
    if (!to_go) continue;
    const double cost = way_ == Way::one_switch ? scan_cost(order.offers, control.id) : 1;
    steps.push_back({now_, starts_water ? all_done : *to_go, node.cost + cost, node.ids});
    steps.back().ids.push_back(control.id);
  }
  return steps;
}

/// A*, which takes each piece that is still to go to cost `haste`.
std::optional<std::vector<std::string>> EffortPlanner::search(double haste,
                                                              const std::set<std::string>& barred) {
  const std::optional<double> at_first = pieces_to_go();
  if (!at_first) return {};
  const auto is_enough = [&](double to_go) {
    return is_piecemeal_ ? to_go < *at_first && to_go == std::ceil(to_go) : to_go == all_done;
  };
  std::multimap<double, Node> waiting{{0, {now_, *at_first}}};
  std::set<std::string> tried;
  const std::size_t most =
      (is_piecemeal_ ? 50 : 1) * most_states_tried + 20 * solution_.pieces.size();
  while (!waiting.empty() && tried.size() < most) {
    const Node node = std::move(waiting.extract(waiting.begin()).mapped());
    if (is_enough(node.to_go)) return node.ids;
    if (!tried.insert(key_of(node.state.bench, node.state.viewpoint)).second) continue;
    for (Node& next : steps_from(node)) {
      const double promise = next.cost + haste * next.to_go;
      if (!barred.contains(next.ids.front())) waiting.emplace(promise, std::move(next));
    }
  }
  return {};
}

}  // namespace aqueduct::bench
