#include <algorithm>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/play/bench_controls.hpp>
#include <aqueduct/play/wording.hpp>
#include <aqueduct/puzzle/description.hpp>
#include <aqueduct/screens/way_of_choosing.hpp>

namespace aqueduct::game {
namespace {

ui::Control bench_button(Workbench& bench, const std::string& id, std::string label,
                         ui::Picture picture) {
  return {.id = id,
          .label = std::move(label),
          .picture = std::move(picture),
          .action = [&bench, id] { bench.carry_out(deed_of(bench, id)); },
          .enabled = deed_of(bench, id).has_value()};
}

/// Puts it among the few that are offered first, if it can be used.
ui::Control near_at_hand(ui::Control control, int rank, int scan_place) {
  if (control.enabled) {
    control.rank = rank;
    control.scan_place = scan_place;
  }
  return control;
}

ui::Controls dock_controls(Workbench& bench, const ui::Words& words) {
  ui::Controls dock;
  for (const puzzle::DockSlot& slot : bench.level().dock) {
    ui::Control control =
        bench_button(bench, dock_id(slot.kind), label_of(words, slot.kind), art::icon(slot.kind));
    control.on = bench.kind_in_hand() == slot.kind;
    control.badge = std::to_string(left_in_dock(bench.level(), bench.board(), slot.kind));
    if (bench.work().leads() && !is_plain_pipe(slot.kind)) {
      control = near_at_hand(std::move(control), rank::joining,
                             scanned::dock + static_cast<int>(dock.size()));
    }
    dock.push_back(std::move(control));
  }
  return dock;
}

ui::Control flip_button(Workbench& bench, const ui::Words& words) {
  const bool shut = bench.selected_piece()->shut;
  return bench_button(bench, tool::flip, shut ? words("Open valve") : words("Shut valve"),
                      art::icon(puzzle::Kind::valve));
}

/// Leading lays plain pipes the right way, and some pieces can join the tip in only one.
bool may_want_turning(const Work& work) {
  const std::optional<puzzle::Piece> piece = work.selected_piece();
  return piece && !is_plain_pipe(piece->kind) &&
         (!work.feed || turn_on(*work.level, work.board, *work.feed, true));
}

ui::Controls tool_controls(Workbench& bench, const ui::Words& words) {
  using art::Icon;
  const Work& work = bench.work();
  const auto button = [&](const char* id, std::string label, Icon icon) {
    return bench_button(bench, id, std::move(label), art::icon(icon));
  };
  const std::optional<puzzle::Piece> piece = work.selected_piece();
  const bool is_valve = piece && can_flip(piece->kind);
  ui::Control turn = button(tool::turn_right, words("Turn right"), Icon::turn_right);
  if (work.doing == Doing::leading) {
    if (is_valve) turn = flip_button(bench, words);
    if (is_valve || may_want_turning(work))
      turn = near_at_hand(std::move(turn), rank::turning, scanned::at_the_tip);
    return {near_at_hand(button(tool::fall, words("Let it fall"), Icon::fall), rank::falling,
                         scanned::at_the_tip + 1),
            std::move(turn),
            near_at_hand(button(tool::other_end, words("Other end"), Icon::other_end),
                         rank::changing_ends, scanned::at_the_tip + 2)};
  }

  turn.rank = rank::turning;
  if (work.doing != Doing::looking && !bench.ignores_looks()) {
    turn.scan_place = scanned::picked_piece;
  } else if (may_want_turning(work)) {
    turn.scan_place = scanned::undo + 1;
  }
  return {offers_flip(bench)
              ? near_at_hand(flip_button(bench, words), rank::flipping, scanned::undo + 2)
              : button(tool::turn_left, words("Turn left"), Icon::turn_left),
          std::move(turn), button(tool::bin, words("Bin"), Icon::bin)};
}

ui::Control mode_button(Workbench& bench, const ui::Words& words) {
  if (is_building(bench)) {
    ui::Control look =
        bench_button(bench, tool::look, words("Just look"), art::icon(art::Icon::eye_open));
    look.rank = bench.manner().dwells ? rank::stopping : 0;
    return look;
  }
  ui::Control build = bench_button(bench, tool::build, words("Build"), art::icon(art::Icon::lead));
  const bool is_wanted = bench.work().finder().has_open_end() || !bench.can_undo();
  build.scan_place = is_wanted ? scanned::build : scanned::afterthought;
  return build;
}

ui::Control pick_or_move_button(Workbench& bench, const ui::Words& words) {
  const Doing doing = bench.work().doing;
  if (doing == Doing::looking || doing == Doing::leading ||
      (bench.ignores_looks() && bench.manner().dwells)) {
    return bench_button(bench, tool::pick, words("Pick a pipe"), art::icon(art::Icon::pointer));
  }
  ui::Control move = bench_button(bench, tool::move, words("Move"), art::icon(art::Icon::move));
  move.on = doing == Doing::moving;
  return move;
}

/// While leading, the three cells next to the tip: ahead, and then downhill first. With a piece in
/// hand, the tip's own cell and then the rows from the tip's down.
std::optional<int> scan_place_of(const Work& work, puzzle::Cell cell, Effect effect) {
  const std::optional<puzzle::Cell> tip = work.tip.cell();
  if (!work.leads()) {
    if (effect != Effect::places) return {};
    if (cell == tip && work.doing == Doing::picking) return scanned::cells;
    const int rows = work.level->rows;
    return scanned::cells + 1 + (cell.row - (tip ? tip->row : 0) + rows) % rows;
  }
  if (!tip || effect != Effect::leads) return {};
  using enum puzzle::Side;
  int place = scanned::cells;
  for (const puzzle::Side side : {work.tip.end->side, south, east, west, north}) {
    if (neighbour(*tip, side) == cell) return place;
    ++place;
  }
  return {};
}

ui::Control cell_control(Workbench& bench, puzzle::Cell cell) {
  const Work& work = bench.work();
  const Effect effect = bench.effect_on(cell);
  if (effect == Effect::none) return {.enabled = false};
  const std::optional<puzzle::Piece> selected = work.selected_piece();
  const bool is_picked = !work.leads() && selected && covers(*selected, cell);
  return {.action =
              [&bench, cell] {
                bench.carry_out(choose_cell(bench.work(), cell, bench.manner().by_dwell));
              },
          .scan_place = scan_place_of(work, cell, effect),
          .dwell_scale = bench.ignores_looks() || is_picked ? ui::no_dwell : 1};
}

}  // namespace

Manner manner_of(const Stage& stage, const profile::Settings& settings) {
  return {way_of(settings).dwells(), stage.selection.gesture == ui::Gesture::dwell};
}

bool is_building(const Workbench& bench) {
  const Work& work = bench.work();
  if (bench.ignores_looks() && bench.manner().dwells) return false;
  return work.doing == Doing::leading || work.doing == Doing::moving || work.kind_in_hand();
}

bool offers_flip(const Workbench& bench) {
  const std::optional<puzzle::Piece> piece = bench.selected_piece();
  return piece && can_flip(piece->kind) &&
         (bench.manner().by_dwell || piece->mode == puzzle::Mode::fixed || bench.work().feed);
}

Deed deed_of(const Workbench& bench, const std::string& id) {
  const Work& work = bench.work();
  if (const auto cell = cell_named(id)) return choose_cell(work, *cell, bench.manner().by_dwell);
  for (const puzzle::DockSlot& slot : bench.level().dock) {
    if (id == dock_id(slot.kind)) return take_from_dock(work, slot.kind);
  }
  if (id == tool::build) return start_leading(work);
  if (id == tool::look) return just_look(work);
  if (id == tool::pick) return start_picking(work);
  if (id == tool::move)
    return work.doing == Doing::moving ? start_picking(work) : start_moving(work);
  if (id == tool::fall) return let_fall(work);
  if (id == tool::other_end) return go_to_other_end(work);
  if (id == tool::turn_left || id == tool::turn_right)
    return turn_selected(work, id == tool::turn_right);
  if (id == tool::flip) return flip_selected(work);
  return id == tool::bin ? bin_selected(work) : std::nullopt;
}

std::string label_of(const ui::Words& words, puzzle::Kind kind) {
  return words(description_of(kind).name);
}

std::string dock_id(puzzle::Kind kind) {
  return fmt::format("dock.{}", name_of(kind));
}

Desk bench_controls(Workbench& bench, const ui::Words& words) {
  ui::Controls top = history_controls(words, {[&bench] { bench.undo(); }, bench.can_undo()},
                                      {[&bench] { bench.redo(); }, bench.can_redo()});
  top.front().scan_place = scanned::undo;
  top.insert(top.begin(), pick_or_move_button(bench, words));
  return {.cols = bench.level().cols,
          .rows = bench.level().rows,
          .follows =
              bench.work().leads() && is_building(bench) ? bench.work().tip.cell() : std::nullopt,
          .mode = mode_button(bench, words),
          .top = std::move(top),
          .dock = dock_controls(bench, words),
          .tools = tool_controls(bench, words),
          .cell = [&bench](puzzle::Cell cell) { return cell_control(bench, cell); },
          .contents =
              [&bench, &words](puzzle::Cell cell) {
                const std::string there = contents_of(words, bench.level(), bench.board(), cell);
                return bench.effect_on(cell) == Effect::leads ? words("lead to {}", there) : there;
              }};
}

ui::Controls history_controls(const ui::Words& words, HistoryStep undo, HistoryStep redo) {
  return {{.id = tool::undo,
           .label = words("Undo"),
           .picture = art::icon(art::Icon::undo),
           .action = std::move(undo.take),
           .enabled = undo.possible,
           .rank = rank::undoing},
          {.id = "redo",
           .label = words("Redo"),
           .picture = art::icon(art::Icon::redo),
           .action = std::move(redo.take),
           .enabled = redo.possible}};
}

ui::Control menu_button(const ui::Words& words, std::function<void()> action) {
  return {.id = "menu",
          .label = words("Menu"),
          .picture = art::icon(art::Icon::menu),
          .action = std::move(action),
          .role = ui::Role::menu};
}

bool changes_the_board(puzzle::Moment moment) {
  using enum puzzle::Moment;
  return moment == placed || moment == turned || moment == binned || moment == undone;
}

std::optional<sound::Cue> cue_for(puzzle::Moment moment) {
  switch (moment) {
    case puzzle::Moment::placed: return sound::Cue::place;
    case puzzle::Moment::turned: return sound::Cue::turn;
    case puzzle::Moment::binned: return sound::Cue::remove;
    case puzzle::Moment::undone: return sound::Cue::undo;
    case puzzle::Moment::opened: return sound::Cue::valve_open;
    case puzzle::Moment::stopped: return sound::Cue::valve_shut;
    default: return {};
  }
}

}  // namespace aqueduct::game
