#include "level/play_screen.hpp"

#include <cmath>
#include <utility>

#include <aqueduct/art/route_map.hpp>
#include <aqueduct/play/bench_controls.hpp>
#include <aqueduct/play/bench_marks.hpp>
#include <aqueduct/play/board_words.hpp>
#include <aqueduct/play/results.hpp>
#include <aqueduct/play/wording.hpp>

#include "level/play_dialogs.hpp"
#include "level/status_bar.hpp"

namespace aqueduct::game {
namespace {

using puzzle::Moment;

/// The store knows a level by its id.
puzzle::Level as_stored(const Outing& outing) {
  puzzle::Level level = outing.level;
  level.id = outing.key;
  return level;
}

}  // namespace

void open_level(const Stage& stage, profile::Store& store, Outing outing) {
  if (!outing.leave) outing.leave = [&stage] { return map_button(stage); };
  stage.screens.push(std::make_shared<PlayScreen>(stage, store, std::move(outing)));
}

PlayScreen::PlayScreen(const Stage& stage, profile::Store& store, Outing outing)
    : stage_(stage), store_(store), outing_(std::move(outing)) {
  stage.requests.sound.chapter = static_cast<int>(level_.landscape);
  const bool remembered = !outing_.key.empty();
  if (auto draft = remembered ? store_.draft(as_stored(outing_)) : std::nullopt) {
    bench_.resume(*draft);
    solving_seconds_ = draft->seconds;
  } else if (!remembered || !store_.record(outing_.key).medals.won) {
    coach_.note(Moment::start);
  }
  if (bench_.manner().by_dwell) bench_.rest();
  commentary_.catch_up();
}

void PlayScreen::update(Milliseconds elapsed) {
  has_begun_ = true;
  coach_.update(elapsed / layout().style.patience());
  const puzzle::Run* run = water_.run();
  if (run == nullptr) solving_seconds_ += seconds_in(elapsed);
  const bool had_spilled = run != nullptr && run->spill_place();
  water_.update(elapsed);
  commentary_.update(!coach_.is_hinting() && !outing_.is_tutorial);
  if (run == nullptr) return;
  if (run->spill_place() && !had_spilled) note(Moment::spilled);
  if (run->outcome()) finish();
}

void PlayScreen::update_beneath(Milliseconds elapsed) {
  if (seconds_since_win_) *seconds_since_win_ += static_cast<float>(seconds_in(elapsed));
}

std::optional<ui::Happening> PlayScreen::interpret(const ui::Event& signal, const Senses& senses) {
  if (std::holds_alternative<ui::Tick>(signal)) return water_.interpret(senses, arrangement());
  return dragging_.interpret(signal, senses, arrangement());
}

void PlayScreen::hear(const ui::Happening& happening) {
  water_.hear(happening);
  if (water_.run() == nullptr) hear_drag(bench_, happening);
}

void PlayScreen::wake() {
  if (bench_.manner().by_dwell) bench_.rest();
  note(Moment::rested);
}

void PlayScreen::note(Moment moment) {
  if (const auto cue = cue_for(moment)) stage_.sound(*cue);
  if (moment == Moment::undone && set_aside_ && set_aside_->board == bench_.board()) {
    solving_seconds_ += std::exchange(set_aside_, std::nullopt)->seconds;
  }
  if (changes_the_board(moment)) save_board();
  if (bench_.work().doing == Doing::looking) show_whole_board();
  coach_.note(moment);
  commentary_.tell_of_change();
}

void PlayScreen::save_board(bool won) {
  if (outing_.key.empty()) return;
  profile::Draft draft = bench_.draft();
  draft.seconds = solving_seconds_;
  draft.won = won;
  store_.save_draft(as_stored(outing_), draft);
}

ui::Controls PlayScreen::board_choices() {
  ui::Controls choices = offer_other_board(stage_, store_, as_stored(outing_),
                                           [this](puzzle::Board board) { lay(std::move(board)); });
  choices.insert(choices.begin(), start_over_button(stage_, [this] { start_over(); }));
  return choices;
}

void PlayScreen::lay(puzzle::Board board) {
  stop_water();
  bench_.replace(std::move(board));
  save_board();
  commentary_.tell_of_change();
}

void PlayScreen::start_over() {
  // On a level that is won, this is how to try for a better time.
  if (store_.record(outing_.key).medals.won && bench_.board() != dealt_board(level_)) {
    set_aside_ = {bench_.board(), std::exchange(solving_seconds_, 0)};
  }
  lay(dealt_board(level_));
}

void PlayScreen::start_water() {
  bench_.rest();
  water_.start();
  show_whole_board();
  note(Moment::opened);
  stage_.say_by_ear(stage_.words("The water is running."));
}

void PlayScreen::stop_water() {
  if (water_.run() == nullptr) return;
  water_.stop();
  bench_.rest();
  seconds_since_win_.reset();
  note(Moment::stopped);
}

void PlayScreen::finish() {
  show_whole_board();
  if (water_.run()->outcome() == puzzle::Outcome::won) {
    win();
  } else {
    stage_.sound(sound::Cue::lost);
    open_lost(stage_, outing_, *water_.loss(), [this] { go_to_the_fault(); });
  }
}

void PlayScreen::go_to_the_fault() {
  stop_water();
  bench_.point_out(water_.loss()->cell);
  show_cell(water_.loss()->cell);
  stage_.say_by_ear(
      stage_.words("The trouble was at {}.", place_in_words(stage_.words, water_.loss()->cell)));
}

void PlayScreen::win() {
  const puzzle::Run& run = *water_.run();
  const puzzle::WaterView water = run.view();
  const profile::Record result{medals_for(level_, bench_.board(), run),
                               100.0 * water.delivered() / water.total, solving_seconds_};
  profile::Record best = result;
  if (!outing_.key.empty()) {
    store_.add_win(outing_.key, result);
    save_board(true);
    best = store_.record(outing_.key);
  }
  if (outing_.on_win) outing_.on_win(bench_.board(), run);
  seconds_since_win_ = 0;
  stage_.sound(sound::Cue::won);
  open_won(stage_, outing_, result, best, store_.settings().show_time, [this] { stop_water(); });
  stage_.say_by_ear(medals_won(stage_.words, result.medals));
}

void PlayScreen::paint(const ui::Canvas& canvas) {
  const ui::Layout& layout = this->layout();
  const puzzle::Run* run = water_.run();
  painter_.paint(
      canvas, layout, arrangement().board,
      {level_, bench_.board(), run != nullptr ? std::optional(run->view()) : std::nullopt,
       water_.trace(), run != nullptr ? std::nullopt : framed_piece(bench_), seconds_since_win_});
  if (seconds_since_win_) paint_win(canvas);
  water_.paint_way(canvas, arrangement());
  if (run == nullptr) paint_tip(canvas.list, arrangement(), bench_);
  water_.paint_loss(canvas, arrangement());
  if (run != nullptr && run->outcome()) return;
  arrangement().paint_over_board(canvas);
  if (const auto area = arrangement().status) {
    paint_status_bar(canvas, stage_.words, *area, level_, title(),
                     outing_.place ? outing_.place() : "", run);
  }
}

void PlayScreen::paint_promise(const ui::Canvas& canvas, const std::string& id) const {
  if (water_.run() == nullptr) paint_ghost(canvas.list, arrangement().board, bench_, id);
}

std::string PlayScreen::promise(const std::string& id) const {
  if (water_.run() != nullptr) return {};
  return promise_in_words(stage_.words, bench_.work(), deed_of(bench_, id));
}

void PlayScreen::paint_win(const ui::Canvas& canvas) const {
  if (layout().style.reduced_motion || art::is_place_of_mourning(level_.landscape)) return;
  for (const puzzle::Reservoir& reservoir : level_.reservoirs) {
    const Rect area = arrangement().board.pixels(area_of(reservoir.cell));
    art::draw_celebration(canvas.list, area.centre(), area.w, *seconds_since_win_,
                          layout().style.accent.has_value());
  }
}

std::vector<Remark> PlayScreen::remarks() const {
  std::vector<Remark> said = coach_.remarks(arrangement(), water_.run());
  if (auto waiting = water_.remark(arrangement())) said.push_back(std::move(*waiting));
  return said;
}

std::string PlayScreen::suggestion() const {
  const std::optional<puzzle::Cell> tip = bench_.work().tip.cell();
  if (water_.run() != nullptr) return {};
  if (coach_.is_hinting()) return "hint";
  if (!tip) return {};
  if (!is_building(bench_)) return tool::build;
  return bench_.work().leads() ? cell_id(*tip) : "";
}

std::vector<Rect> PlayScreen::sights() const {
  std::vector<Rect> areas;
  const auto add = [&](puzzle::Cell cell) {
    areas.push_back(arrangement().board.pixels(area_of(cell)));
  };
  if (const auto tip = bench_.work().tip.cell()) add(*tip);
  if (const puzzle::Loss* loss = water_.loss()) {
    // With the words that stand round it.
    const Rect fault = Rect::around(loss->place, Vec2{5, 2} * puzzle::cell_size);
    areas.push_back(arrangement().board.pixels(fault));
  }
  for (const puzzle::Source& source : level_.sources) add(source.cell);
  for (const puzzle::Reservoir& reservoir : level_.reservoirs) add(reservoir.cell);
  for (const puzzle::Piece& piece : bench_.board().pieces)
    std::ranges::for_each(cells_of(piece), add);
  for (const auto& [cell, terrain] : level_.terrain) {
    if (terrain != puzzle::Terrain::ground) add(cell);
  }
  for (const puzzle::Pipework& pipework : level_.pipework)
    std::ranges::for_each(pipework.cells(), add);
  return areas;
}

std::string PlayScreen::summary() const {
  if (!bench_.manner().by_ear) return title() + landmarks_of(stage_.words, level_);
  return has_begun_ ? title() : title() + '\n' + task_in_words(stage_.words, level_);
}

std::string PlayScreen::title() const {
  return outing_.title ? outing_.title() : level_text(stage_.words, level_, level_.title);
}

}  // namespace aqueduct::game
