#include "settings/accuracy_screen.hpp"

#include <cmath>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/gaze/accuracy_check.hpp>
#include <aqueduct/ui/control_art.hpp>

#include "menus/menu.hpp"
#include "settings/trial.hpp"

namespace aqueduct::game {
namespace {

using Dots = gaze::AccuracyCheck::Dots;

/// Longer than any dot is shown, so that a tracker that is far out selects nothing by accident.
constexpr Milliseconds dwell_beside_dots{5500};

profile::Settings corrected(profile::Settings settings, const gaze::Correction& correction) {
  settings.shift_x = correction.shift.x;
  settings.shift_y = correction.shift.y;
  settings.stretch_x = correction.stretch.x;
  settings.stretch_y = correction.stretch.y;
  return settings;
}

void open_result(Context& context, const std::optional<gaze::Accuracy>& accuracy) {
  const ui::Words& words = context.words;
  if (!accuracy) {
    open_message(context, words("Your eyes were not found"),
                 words("Nothing has changed. Check that the tracker can see you, and try again."));
    return;
  }
  const bool needs_big = accuracy->least_target > context.layout.tile();
  const std::string error =
      accuracy->correction == gaze::Correction{}
          ? words("Your gaze lands about {} px from the mark, and no correction would help.",
                  std::lround(accuracy->error_before))
          : words("Your gaze landed about {} px from the mark. Corrected, it is {} px.",
                  std::lround(accuracy->error_before), std::lround(accuracy->error_after));
  open_trial(context, {.settings = corrected(context.settings(), accuracy->correction),
                       .heading = needs_big ? words("Big targets will suit you")
                                            : words("The usual targets will suit you"),
                       .news = error,
                       .offers_big_targets = needs_big && !context.settings().big_targets});
}

class AccuracyScreen final : public Screen {
 public:
  AccuracyScreen(Context& context, Dots dots)
      : context_(context), dots_(dots), check_(context.layout.window(), dots) {}

  std::string name() const override { return "accuracy"; }

  void hear(const ui::Event& event) override {
    if (std::holds_alternative<ui::Resized>(event)) restart();
  }

  void see(const gaze::Sample& sample) override {
    if (!context_.resting) check_.feed({clock_, sample.point});
  }

  void update(Milliseconds elapsed) override {
    check_.advance(clock_ += elapsed);
    if (check_.dot()) return;
    context_.screens.pop();
    open_result(context_, check_.result());
  }

  ui::Controls controls() override {
    ui::Control back = back_button(context_);
    back.area = between_dots(1);
    back.dwell_scale = rest_dwell_scale();
    return {back};
  }

  Rect rest_area(const ui::Layout& /*layout*/) const override { return between_dots(3); }

  float rest_dwell_scale() const override {
    return static_cast<float>(dwell_beside_dots / Milliseconds(context_.settings().dwell_ms));
  }

  void paint(const ui::Canvas& canvas) override {
    const ui::Layout& layout = context_.layout;
    const float tile = layout.tile();
    canvas.list.emplace_back(ui::Box{.rect = layout.window(), .fill = ui::colors::slate});
    canvas.line(
        context_.words("Look at the dot: {} of {}",
                       std::min(check_.dot_index() + 1, check_.dot_count()), check_.dot_count()),
        Rect::around(layout.window().at(0.5F, 0.67F), {6 * tile, 0.4F * tile}),
        {.size = 0.2F * tile});
    if (const auto dot = check_.dot()) {
      ui::draw_ring(canvas.list, layout, Rect::around(*dot, {tile, tile}), check_.progress());
      canvas.list.emplace_back(ui::disc(*dot, 0.12F * tile, ui::colors::cream));
      canvas.list.emplace_back(ui::disc(*dot, 0.03F * tile, ui::colors::ink));
    }
  }

  std::string summary() const override {
    return context_.words("Look at each dot until it moves.");
  }

 private:
  void restart() { check_ = gaze::AccuracyCheck(context_.layout.window(), dots_); }

  Rect between_dots(int block) const {
    const ui::Layout& layout = context_.layout;
    const Rect big = layout.block(block, 0);
    return layout.big ? big : layout.slot(0, 0).moved({big.centre().x - layout.tile() / 2, 0});
  }

  Context& context_;
  Dots dots_;
  gaze::AccuracyCheck check_;
  Milliseconds clock_{};  ///< Stops while the player rests.
};

Menu accuracy_page(Context& context) {
  const ui::Words& words = context.words;
  const auto start = [&context](Dots dots) {
    return close_then(context, [&context, dots] {
      context.screens.push(std::make_shared<AccuracyScreen>(context, dots));
    });
  };
  const profile::Settings uncorrected = corrected(context.settings(), {});
  return {
      .name = "settings.accuracy",
      .form = Form::page,
      .heading = words("Accuracy check"),
      .text = words("Look at each dot until it moves."),
      .choices = {{.id = "five-dots",
                   .label = words("Five dots"),
                   .picture = art::icon(art::Icon::marker),
                   .action = start(Dots::five),
                   .look = ui::Look::primary},
                  {.id = "nine-dots",
                   .label = words("Nine dots"),
                   .picture = art::icon(art::Icon::usual_targets),
                   .action = start(Dots::nine)},
                  {.id = "uncorrect",
                   .label = words("Remove the correction"),
                   .picture = art::icon(art::Icon::cross),
                   .action = close_then(
                       context, [&context, uncorrected] { change_settings(context, uncorrected); }),
                   .enabled = uncorrected != context.settings()}}};
}

}  // namespace

ui::Control accuracy_button(Context& context) {
  return {.id = "accuracy",
          .label = context.words("Accuracy check"),
          .picture = art::icon(art::Icon::accuracy),
          .action = [&context] { open_menu(context, accuracy_page(context)); }};
}

}  // namespace aqueduct::game
