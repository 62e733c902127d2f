#include "level/status_bar.hpp"

#include <cmath>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/play/results.hpp>

namespace aqueduct::game {

puzzle::Tally in_percent(const puzzle::Tally& tally) {
  // Rounding the running sums, rather than the parts, keeps the whole at 100.
  const auto percent = [&](int count) {
    return static_cast<int>(100LL * count / std::max(tally.total, 1));
  };
  const int delivered = percent(tally.delivered);
  const int gone = percent(tally.delivered + tally.spilled);
  const int released = percent(tally.delivered + tally.spilled + tally.on_the_way);
  return {.total = 100,
          .tank = 100 - released,
          .on_the_way = released - gone,
          .delivered = delivered,
          .spilled = gone - delivered};
}

void paint_status_bar(const ui::Canvas& canvas, const ui::Words& words, Rect area,
                      const puzzle::Level& level, const std::string& title,
                      const std::string& place, const puzzle::Run* run) {
  const auto band = [&](float left, float right, float top, float bottom) {
    return Rect{area.at(left, 0).x, area.at(0, top).y, area.w * (right - left),
                area.h * (bottom - top)};
  };
  const std::string corner =
      run != nullptr
          ? words("{} s of flow left", std::ceil(std::max(0.0, level.seconds - run->seconds())))
          : place;
  double need = 0;
  for (const puzzle::Reservoir& reservoir : level.reservoirs) need += reservoir.need;
  const puzzle::Tally tally = run != nullptr ? run->tally() : puzzle::Tally{.total = 1, .tank = 1};

  if (const bool is_one_block = area.w < 2 * area.h; is_one_block) {
    canvas.list.emplace_back(
        ui::Box{area.grown(0.03F * area.h), 0.08F * area.h, ui::faded(ui::colors::ink, 0.6F)});
    canvas.paragraph(title, band(0, 1, 0.05F, 0.55F), {0.15F * area.h, ui::Weight::bold});
    art::draw_gauge(canvas.list, band(0, 1, 0.6F, 0.7F), tally, need);
    canvas.paragraph(corner, band(0, 1, 0.76F, 1), {.size = 0.11F * area.h});
    return;
  }

  const float small_text = 0.16F * area.h;
  canvas.line(title, band(0, 0.62F, 0.1F, 0.44F),
              {0.28F * area.h, ui::Weight::bold, ui::colors::cream, ui::Align::left});
  canvas.line(corner, band(0.64F, 1, 0.15F, 0.44F),
              {.size = small_text, .align = ui::Align::right});
  art::draw_gauge(canvas.list, band(0, 1, 0.51F, 0.68F), tally, need);

  if (run == nullptr) {
    canvas.paragraph(medal_goals(words, level), band(0, 1, 0.7F, 1),
                     {.size = small_text, .align = ui::Align::left});
    return;
  }
  const puzzle::Tally percent = in_percent(tally);
  canvas.line(words("{} delivered · {} on the way · {} spilled · {} in the tank", percent.delivered,
                    percent.on_the_way, percent.spilled, percent.tank),
              band(0, 1, 0.73F, 0.95F), {.size = small_text, .align = ui::Align::left});
}

}  // namespace aqueduct::game
