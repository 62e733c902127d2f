#include "editor_screen.hpp"

#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/workshop_icons.hpp>
#include <aqueduct/play/bench_controls.hpp>
#include <aqueduct/play/wording.hpp>
#include <aqueduct/screens/language.hpp>
#include <aqueduct/screens/menu.hpp>

#include "level_pages.hpp"
#include "parts.hpp"
#include "proof.hpp"
#include "thing_settings.hpp"

namespace aqueduct::game {
namespace {

bool can_turn(const Thing& thing) {
  const auto* piece = std::get_if<puzzle::Piece>(&thing);
  return piece != nullptr ? is_pipe(piece->kind) : !std::holds_alternative<puzzle::Cell>(thing);
}

}  // namespace

EditorScreen::EditorScreen(const Workshop& workshop, puzzle::Level level,
                           profile::Shelf::Editing file)
    : workshop_(workshop), work_(workshop.store.shelf(), std::move(level), std::move(file), [this] {
        follow_the_level();
      }) {}

/// Undo and the editor's pages change the level under the selection.
void EditorScreen::follow_the_level() {
  corner_.reset();
  const std::optional<Thing> thing = selected_ ? thing_at(work_.level(), *selected_) : std::nullopt;
  if (!thing) {
    selected_.reset();
    task_ = Task::building;
  } else if (const auto* pipework = std::get_if<puzzle::Pipework>(&*thing)) {
    selected_ = pipework->course().start.cell;
  } else {
    if (task_ == Task::shaping) task_ = Task::building;
    if (const auto* piece = std::get_if<puzzle::Piece>(&*thing);
        piece != nullptr && is_pipe(piece->kind))
      mode_ = piece->mode;
  }
}

Page EditorScreen::page() const {
  const ui::Words& words = workshop_.words;
  EditorScreen& it = later(this);
  Desk desk;
  if (task_ == Task::shaping) {
    desk = shaping_controls(workshop_, it.work_, *selected_);
    desk.main = {.id = "done",
                 .label = words("Done"),
                 .picture = art::icon(art::Icon::tick),
                 .action = [&it] { it.task_ = Task::building; },
                 .look = ui::Look::primary};
  } else {
    desk = building_controls();
  }
  desk.cols = work_.level().cols;
  desk.rows = work_.level().rows;
  for (ui::Control& button : history_buttons()) desk.top.push_back(std::move(button));
  desk.menu = menu_button(words, [&it] { open_editor_menu(it.workshop_, it.work_); });
  desk.contents = [this](puzzle::Cell cell) {
    return contents_of(workshop_.words, work_.level(), dealt_board(work_.level()), cell);
  };
  return desk;
}

Desk EditorScreen::building_controls() const {
  EditorScreen& it = later(this);
  Desk desk{.top = {stock_button(workshop_, it.work_), solve_button(workshop_, it.work_)},
            .dock = part_buttons(),
            .tools = paint_in_hand() != nullptr ? painting_tools() : tool_buttons(),
            .main = try_button(workshop_, it.work_),
            .whole_dock = {{.id = "pieces",
                            .label = workshop_.words("All parts"),
                            .picture = art::icon(art::Icon::more),
                            .action = [&it] { it.open_all_parts(); },
                            .role = ui::Role::tray}}};
  desk.cell = [&it](puzzle::Cell cell) {
    const auto choose = [&it, cell] {
      if (it.paint_in_hand() != nullptr) {
        it.paint_to(cell);
        return;
      }
      it.choose(cell);
      it.follow_the_level();
    };
    return ui::Control{.action = choose, .enabled = it.offers(cell)};
  };
  for (ui::Control* leaving : {&desk.top.back(), &desk.main}) {
    leaving->action = [&it, action = leaving->action] {
      it.show_whole_board();
      action();
    };
  }
  return desk;
}

const Paint* EditorScreen::paint_in_hand() const {
  return in_hand_ ? std::get_if<Paint>(&*in_hand_) : nullptr;
}

bool EditorScreen::offers(puzzle::Cell cell) const {
  const puzzle::Level& level = work_.level();
  // A block's corner may be a cell that the paint goes round.
  if (paint_in_hand() != nullptr) return paints_blocks_ || may_take(level, *in_hand_, cell);
  if (task_ == Task::moving || !is_vacant(level, dealt_board(level), cell)) return true;
  return in_hand_ && may_take(level, *in_hand_, cell);
}

ui::Controls EditorScreen::part_buttons() const {
  const std::array<Part, 4>& near = is_landscaping_ ? near_paints_ : near_parts_;
  ui::Controls buttons;
  for (const Part part : all_parts(is_landscaping_)) {
    buttons.emplace_back(part_button(part)).rank =
        static_cast<int>(near.end() - std::ranges::find(near, part));
  }
  return buttons;
}

ui::Control EditorScreen::part_button(Part part) const {
  ui::Control button = face_of_part(workshop_.words, part);
  button.on = in_hand_ == part;
  button.action = [&it = later(this), part] { it.take(part); };
  return button;
}

void EditorScreen::take(Part part) {
  // Putting a part down makes the free cells safe to look at.
  in_hand_ = in_hand_ == part ? std::nullopt : std::optional(part);
  task_ = Task::building;
  had_no_room_ = false;
  corner_.reset();
  is_landscaping_ = std::holds_alternative<Paint>(part);
  if (is_landscaping_) selected_.reset();
  std::array<Part, 4>& near = is_landscaping_ ? near_paints_ : near_parts_;
  if (std::ranges::count(near, part) == 0) near.back() = part;
}

ui::Controls EditorScreen::painting_tools() const {
  const ui::Words& words = workshop_.words;
  EditorScreen& it = later(this);
  return {{.id = "put-down",
           .label = words("Just look"),
           .picture = art::icon(art::Icon::eye_open),
           .action = [&it] { it.take(*it.in_hand_); },
           .rank = 1},
          {.id = "blocks",
           .label = words("Blocks"),
           .picture = art::icon(art::WorkshopIcon::size),
           .action =
               [&it] {
                 it.paints_blocks_ = !it.paints_blocks_;
                 it.corner_.reset();
               },
           .on = paints_blocks_},
          {.id = "one-cell",
           .label = words("Just this cell"),
           .picture = art::icon(art::Icon::tick),
           .action = [&it] { it.corner_.reset(); },
           .enabled = corner_.has_value(),
           .rank = corner_ ? 2 : 0}};
}

/// A block's first corner is painted at once, so that one cell costs no more than it must.
void EditorScreen::paint_to(puzzle::Cell cell) {
  const Paint paint = *paint_in_hand();
  const bool begins_a_block = paints_blocks_ && !corner_;
  const puzzle::Level& level = work_.level();
  make(with_painted(level, cells_painted(level, corner_.value_or(cell), cell, paint), paint),
       sound::Cue::place);
  corner_ = begins_a_block ? std::optional(cell) : std::nullopt;
  // The other corner may be anywhere.
  if (paints_blocks_) show_whole_board();
}

void EditorScreen::open_all_parts() {
  Menu page{.name = "parts",
            .form = Form::page,
            .heading = workshop_.words("All parts"),
            .landscape = work_.level().landscape};
  for (const Part part : all_parts(is_landscaping_)) {
    ui::Control& button = page.choices.emplace_back(part_button(part));
    button.action = close_then(workshop_, button.action);
  }
  open_menu(workshop_, std::move(page));
}

ui::Controls EditorScreen::tool_buttons() const {
  const ui::Words& words = workshop_.words;
  const puzzle::Level& level = work_.level();
  EditorScreen& it = later(this);
  ui::Controls tools{
      {.id = tool::turn_right,
       .label = words("Turn"),
       .picture = art::icon(art::Icon::turn_right),
       .action = [&it] { it.make(with_turned(it.work_.level(), *it.selected_), sound::Cue::turn); },
       .enabled = selected_ && can_turn(*thing_at(level, *selected_))},
      {.id = "move",
       .label = words("Move"),
       .picture = art::icon(art::WorkshopIcon::move),
       .action = [&it] { it.task_ = it.task_ == Task::moving ? Task::building : Task::moving; },
       .enabled = selected_.has_value(),
       .on = task_ == Task::moving},
      {.id = tool::bin,
       .label = words("Bin"),
       .picture = art::icon(art::Icon::bin),
       .action =
           [&it] { it.make(with_cleared(it.work_.level(), *it.selected_), sound::Cue::remove); },
       .enabled = selected_.has_value()},
      set_up_button(workshop_, it.work_, selected_)};
  if (selected_ && sort_at<puzzle::Pipework>(level, *selected_)) {
    tools.back() = {.id = "shape",
                    .label = words("Shape"),
                    .picture = art::icon(art::WorkshopIcon::pipework),
                    .action = [&it] { it.start_shaping(); }};
  }
  return tools;
}

ui::Controls EditorScreen::history_buttons() const {
  const auto travel = [&it = later(this)](void (Workpiece::*way)()) {
    return [&it, way] {
      (it.work_.*way)();
      it.had_no_room_ = false;
      it.workshop_.sound(sound::Cue::undo);
    };
  };
  return history_controls(workshop_.words, {travel(&Workpiece::undo), work_.can_undo()},
                          {travel(&Workpiece::redo), work_.can_redo()});
}

void EditorScreen::start_shaping() {
  task_ = Task::shaping;
  show_whole_board();
}

void EditorScreen::choose(puzzle::Cell cell) {
  const puzzle::Level& level = work_.level();
  had_no_room_ = false;
  if (const std::optional<Thing> thing = thing_at(level, cell)) {
    const bool again = selected_ && thing == thing_at(level, *selected_);
    selected_ = cell;
    task_ = Task::building;
    if (!again || !can_turn(*thing)) return;
    if (std::holds_alternative<puzzle::Pipework>(*thing)) {
      start_shaping();
    } else {
      make(with_turned(level, cell), sound::Cue::turn);
    }
  } else if (task_ == Task::moving) {
    if (!make(with_moved(level, *selected_, cell), sound::Cue::place)) return;
    selected_ = cell;
    task_ = Task::building;
  } else if (make(with_part(level, *in_hand_, cell, mode_), sound::Cue::place)) {
    selected_ = cell;
    if (in_hand_ != Part{Fixture::pipework}) return;
    // A stray look at the finished pipe must not start another.
    in_hand_.reset();
    start_shaping();
  }
}

bool EditorScreen::make(std::optional<puzzle::Level> next, sound::Cue cue) {
  had_no_room_ = !next;
  if (!next) return false;
  work_.change(std::move(*next));
  workshop_.sound(cue);
  return true;
}

void EditorScreen::paint(const ui::Canvas& canvas) {
  const puzzle::Level& level = work_.level();
  const puzzle::Board board = dealt_board(level);
  std::optional<puzzle::Piece> boxed;
  if (corner_) boxed = {.cell = *corner_};
  if (selected_) boxed = piece_at(board, *selected_).value_or(puzzle::Piece{.cell = *selected_});
  painter_.paint(canvas, layout(), arrangement().board,
                 {.level = level, .board = board, .selected = boxed, .is_being_edited = true});
  if (workshop_.screens.top().get() != this) return;
  arrangement().paint_over_board(canvas);
  const std::optional<Rect> area = arrangement().status;
  if (!area) return;
  const auto band = [&](float top, float bottom) {
    return Rect{area->x, area->at(0, top).y, area->w, area->h * (bottom - top)};
  };
  const ui::TextStyle small{.size = 0.16F * area->h, .align = ui::Align::start};
  canvas.line(level.title, band(0.1F, 0.44F),
              {0.28F * area->h, ui::Weight::bold, ui::colors::cream, ui::Align::start});
  canvas.line(standing(), band(0.47F, 0.7F), small);
  canvas.line(advice(), band(0.71F, 0.94F), small);
}

void EditorScreen::paint_promise(const ui::Canvas& canvas, const std::string& id) const {
  const std::optional<puzzle::Cell> cell = cell_named(id);
  if (!cell || !corner_) return;
  for (const puzzle::Cell each : cells_painted(work_.level(), *corner_, *cell, *paint_in_hand()))
    art::draw_reach(canvas.list, arrangement().board, each);
}

std::string EditorScreen::standing() const {
  const ui::Words& words = workshop_.words;
  if (const auto& error = work_.save_error())
    return words("Not saved: {}", error_text(words, *error));
  if (auto lack = lack_in(words, work_.level())) return *lack;
  return work_.level().solution ? words("Proved: it can be won. The menu names and shares it.")
                                : words("Not proved yet. Try it, or ask if it is solvable.");
}

std::string EditorScreen::advice() const {
  const ui::Words& words = workshop_.words;
  if (had_no_room_) return words("There is no room for that.");
  if (task_ == Task::moving) return words("Choose the cell to move it to.");
  if (task_ == Task::shaping)
    return words("Add to the pipe. Left and right are as the water goes.");
  if (corner_) return words("Choose the opposite corner of the block.");
  if (paint_in_hand() != nullptr && paints_blocks_)
    return words("In hand: {}. Choose a corner of a block.", face_of_part(words, *in_hand_).label);
  if (in_hand_)
    return words("In hand: {}. Choose a free cell.", face_of_part(words, *in_hand_).label);
  return words("Choose a part to add, or a thing to change.");
}

std::string EditorScreen::summary() const {
  return work_.level().title + '\n' + standing();
}

}  // namespace aqueduct::game
