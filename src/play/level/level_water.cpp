#include "level/level_water.hpp"

#include <algorithm>
#include <utility>

#include <aqueduct/art/icons.hpp>

namespace aqueduct::game {
namespace {

/// The water keeps time down to 20 frames a second.
constexpr int most_run_steps_a_frame = 3;

bool holds_a_valve(const puzzle::Board& board, puzzle::Cell cell) {
  const auto piece = piece_at(board, cell);
  return piece && can_flip(piece->kind);
}

}  // namespace

LevelWater::LevelWater(const Stage& stage, const Workbench& bench, std::function<void()> flipped)
    : stage_(stage), bench_(bench), flipped_(std::move(flipped)) {}

void LevelWater::start() {
  run_.emplace(puzzle::Run(bench_.level(), bench_.board()), most_run_steps_a_frame);
  tracer_ = Tracer(bench_.level());
  trace_.reset();
  // A scan or the arrow keys would reach a valve too late, so the water waits to be let on.
  const ui::Gesture gesture = stage_.selection.gesture;
  held_ = has_a_valve() && (gesture == ui::Gesture::scan || gesture == ui::Gesture::key);
  step_ends_at_ = held_ ? 1 : 0;
  skipping_ = false;
}

void LevelWater::stop() {
  trace_ = std::make_shared<const Trace>(tracer_.trace(**run_));
  run_.reset();
}

void LevelWater::update(Milliseconds elapsed) {
  if (!run_) return;
  const puzzle::Run& run = **run_;
  const bool was_met = run.needs_met();
  const auto watch = [&] { tracer_.watch(run); };
  if (skipping_) {
    run_->advance(elapsed, Pace::skip, watch);
  } else if (is_flowing()) {
    run_->advance(elapsed, faster_ && !held_ ? Pace::faster : Pace::normal, watch);
    run_->listen(elapsed, stage_.requests.sound);
  }
  if (run.needs_met() && !was_met && !run.outcome()) stage_.sound(sound::Cue::need_met);
  if (run.outcome() && !run.needs_met())
    trace_ = std::make_shared<const Trace>(Trace{.first_spill = run.first_spill()});
}

bool LevelWater::is_flowing() const {
  if (held_) return (*run_)->seconds() < step_ends_at_;
  return !waits_for_the_player_;
}

std::optional<ui::Happening> LevelWater::interpret(const Senses& senses,
                                                   const Arrangement& shown) const {
  const bool waits =
      run_ && has_a_valve() && (senses.eyes_lost || is_at_a_valve(senses.input, shown));
  if (waits == waits_for_the_player_) return {};
  return ui::WaterHeld{waits};
}

void LevelWater::hear(const ui::Happening& happening) {
  if (const auto* water = std::get_if<ui::WaterHeld>(&happening))
    waits_for_the_player_ = water->held;
}

bool LevelWater::has_a_valve() const {
  return std::ranges::any_of(bench_.board().pieces, puzzle::can_flip, &puzzle::Piece::kind);
}

bool LevelWater::is_at_a_valve(const ui::Input& input, const Arrangement& shown) const {
  return shown.is_zoomed ||
         std::ranges::any_of(bench_.board().pieces, [&](const puzzle::Piece& piece) {
           if (!can_flip(piece.kind)) return false;
           const ui::Attention attention = input.attention(shown.way_to(cell_id(piece.cell)));
           return attention.focused || attention.mark != ui::Mark::none;
         });
}

void LevelWater::add_controls(Desk& desk) {
  if (run_) add_running_controls(desk);
  desk.tools.push_back({.id = "faster",
                        .label = stage_.words("Faster"),
                        .picture = art::icon(art::Icon::faster),
                        .action = [this] { faster_ = !faster_; },
                        .rank = run_ ? 1 : 0,
                        .on = faster_});
}

void LevelWater::add_running_controls(Desk& desk) {
  const ui::Words& words = stage_.words;
  // Following the water with one's eyes must not change the board.
  for (ui::Controls* group : {&desk.dock, &desk.top, &desk.tools}) {
    for (ui::Control& control : *group) {
      control.enabled = false;
      control.rank = ui::filler;
    }
  }
  desk.cell = [this](puzzle::Cell cell) {
    const auto flip = [this, cell] {
      (*run_)->flip_valve(cell);
      flipped_();
      stage_.sound(sound::Cue::turn);
    };
    return ui::Control{.action = flip, .enabled = holds_a_valve(bench_.board(), cell)};
  };
  // One idle tool stays, so that Pause, Skip and Faster are always in the same places.
  desk.tools.resize(1);
  if (has_a_valve()) {
    const auto step = [this] {
      held_ = true;
      step_ends_at_ = std::max(step_ends_at_, (*run_)->seconds()) + 1;
    };
    desk.tools = {{.id = "step",
                   .label = words("Run for 1 s"),
                   .picture = art::icon(art::Icon::clock),
                   .action = step,
                   .rank = 4}};
  }
  desk.tools.push_back({.id = "hold",
                        .label = held_ ? words("Go on") : words("Pause"),
                        .picture = art::icon(held_ ? art::Icon::play : art::Icon::pause),
                        .action = [this] { held_ = !held_; },
                        .rank = 3,
                        .on = held_});
  desk.tools.push_back({.id = "skip",
                        .label = words("Skip to end"),
                        .picture = art::icon(art::Icon::skip),
                        .action = [this] { skipping_ = true; },
                        .rank = 2});
}

}  // namespace aqueduct::game
