#include "level/level_water.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <aqueduct/art/way_art.hpp>

#include "level/loss_words.hpp"

namespace aqueduct::game {
namespace {

/// In particles times seconds. Stray drops leave no trace.
constexpr float least_traced_stay = 0.8F;
/// In tiles.
constexpr float callout_text = 0.18F;
/// In d: wide enough to go round a pipe.
constexpr Vec2 fault_ring{13, 13};

std::vector<art::Callout> callouts_of(const ui::Words& words, const puzzle::Loss& loss,
                                      Rect board) {
  // The banner and its buttons come up to the board's edge.
  const Vec2 centre = board.grown(-fault_ring.x / 2 - 1).nearest_to(loss.place);
  std::vector<art::Callout> callouts{
      {Rect::around(centre, fault_ring), reason_for(words, loss.cause).heading, true}};
  for (const auto& [reservoir, held, need] : loss.shortfalls)
    callouts.push_back({area_of(reservoir), words("{}% short", need - held)});
  return callouts;
}

std::vector<Rect> things_on(const puzzle::Level& level, const puzzle::Board& board) {
  std::vector<Rect> things;
  for (int i = 0; i < level.cols * level.rows; ++i) {
    const puzzle::Cell cell{i % level.cols, i / level.cols};
    if (!is_vacant(level, board, cell) && std::ranges::count(level.rocks, cell) == 0)
      things.push_back(area_of(cell));
  }
  return things;
}

}  // namespace

LevelWater::LevelWater(const Stage& stage, const profile::Store& store, const Workbench& bench,
                       std::function<void()> flipped)
    : stage_(stage), store_(store), bench_(bench), flipped_(std::move(flipped)) {}

void LevelWater::start() {
  run_.emplace(puzzle::WatchedRun(bench_.level(), bench_.board(), store_.settings().water_waits,
                                  water::Settling::in_slices));
  if (std::exchange(known_board_, bench_.board()) != bench_.board()) forecast_.reset();
  trace_.reset();
  loss_.reset();
}

void LevelWater::stop() {
  trace_ = std::make_shared<const Trace>(Trace{(*run_)->survey().map().wetted(least_traced_stay),
                                               loss_ ? std::nullopt : run()->spill_place()});
  run_.reset();
}

const puzzle::Way* LevelWater::way() const {
  const bool is_shown = !run_ && store_.settings().show_way && known_board_ == bench_.board();
  return is_shown && forecast_ ? &forecast_->way() : nullptr;
}

const puzzle::Loss* LevelWater::loss() const {
  return loss_ && known_board_ == bench_.board() ? &*loss_ : nullptr;
}

void LevelWater::update(Milliseconds elapsed) {
  run_ ? flow(elapsed) : look_ahead(elapsed);
}

void LevelWater::look_ahead(Milliseconds elapsed) {
  if (known_board_ != bench_.board()) {
    known_board_ = bench_.board();
    forecast_.reset();
    loss_.reset();
  }
  if (!store_.settings().show_way) return;
  // Baking the walls is work enough for the frame that also paints a changed board.
  if (!forecast_) {
    forecast_.emplace(bench_.level(), known_board_);
  } else if (!forecast_->is_whole()) {
    forecast_->advance(allowance_.after(elapsed));
  }
}

void LevelWater::flow(Milliseconds elapsed) {
  const puzzle::WatchedRun& water = **run_;
  if (water.is_stopped()) return;
  const puzzle::Run& run = water.run();
  const bool was_met = run.needs_met();
  if (water.is_skipping()) {
    run_->advance(elapsed, Pace::skip);
  } else if (water.is_held() || !is_aimed_at_ || aim_is_spent_) {
    run_->advance(elapsed, faster_ && !water.is_held() ? Pace::faster : Pace::normal);
    run_->listen(elapsed, stage_.requests.sound);
  }
  if (!run.outcome()) {
    if (run.needs_met() && !was_met) stage_.sound(sound::Cue::need_met);
  } else if (!run.needs_met()) {
    loss_ = loss_of(bench_.level(), run, water.survey());
  }
}

std::optional<ui::Happening> LevelWater::interpret(const Senses& senses,
                                                   const Arrangement& shown) const {
  const bool waits =
      run_ && has_a_valve() && (senses.eyes_lost || is_at_a_valve(senses.input, shown));
  if (waits == is_aimed_at_) return {};
  return ui::WaterHeld{waits};
}

void LevelWater::hear(const ui::Happening& happening) {
  if (const auto* water = std::get_if<ui::WaterHeld>(&happening)) {
    is_aimed_at_ = water->held;
    aim_is_spent_ = false;
  }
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

void LevelWater::paint_way(const ui::Canvas& canvas, const Arrangement& shown) const {
  if (const puzzle::Way* ahead = way()) art::draw_way(canvas.list, shown.board, *ahead);
}

void LevelWater::paint_loss(const ui::Canvas& canvas, const Arrangement& shown) const {
  const puzzle::Loss* lost = loss();
  if (lost == nullptr) return;
  const puzzle::Level& level = bench_.level();
  const Vec2 far_corner = puzzle::area_of({level.cols, level.rows}).corner();
  const Rect board{0, 0, far_corner.x, far_corner.y};
  const Rect drawn = shown.board.pixels(board);
  const Vec2 first = shown.layout.window().nearest_to(drawn.corner());
  const Vec2 last = shown.layout.window().nearest_to(drawn.at(1, 1));
  art::draw_callouts(canvas.list, canvas.font, shown.board, callouts_of(stage_.words, *lost, board),
                     callout_text * shown.layout.tile() * canvas.text_scale,
                     {first.x, first.y, last.x - first.x, last.y - first.y},
                     things_on(level, bench_.board()));
}

}  // namespace aqueduct::game
