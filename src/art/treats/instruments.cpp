#include "treats/cutout.hpp"

namespace aqueduct::art::treats {
namespace {

constexpr Vec2 wheel_axle{0, -23};
constexpr float wheel_hub = 5.5F;

void draw_chimes(const Cutout& cut, const Treat& treat) {
  int tone = 0;
  for (const Points& bar : instrument_shapes(treat.kind)) {
    const float ring = treat.lively * sway(treat.seconds - static_cast<float>(tone) / 5, 1.1F);
    const Cutout rung = cut.moved({0, 0.5F * ring});
    rung.shape(bar, bright(treat.visits + tone++));
    for (const float along : {0.12F, 0.88F})
      rung.disc(mix(mix(bar[0], bar[3], 0.5F), mix(bar[1], bar[2], 0.5F), along), 0.7F,
                ui::colors::cream);
  }
}

void draw_drum(const Cutout& cut, const Treat& treat) {
  cut.shape(instrument_shapes(treat.kind).front(), bright(treat.visits));
  cut.stem({{-12, -4}, {-8, -21}, {-4, -4}, {0, -21}, {4, -4}, {8, -21}, {12, -4}}, 0.7F,
           ui::colors::cream);
  for (const float y : {-22.F, -2.F}) cut.stem({{-12.2F, y}, {12.2F, y}}, 3.2F, yellow);
  for (const float side : {-1.F, 1.F}) {
    const float lift = 5 + 5 * side * treat.lively * sway(treat.seconds, 1.1F);
    const Vec2 head{side * 7, -27.5F - lift};
    cut.stem({{side * 18, -39}, head}, 1.3F, brown);
    cut.disc(head, 3, ui::colors::cream);
  }
}

void draw_music_wheel(const Cutout& cut, const Treat& treat) {
  cut.stem({{-10, -0.8F}, wheel_axle, {10, -0.8F}}, 2, brown);
  const Cutout axle = cut.moved(wheel_axle);
  axle.stem(axle.pen.arc({}, 11, 0, 360), 1.2F, ui::colors::cream);
  for (int i = 0; i < 10; ++i) {
    const Vec2 out = direction(36.0 * i - 110 * treat.seconds);
    axle.stem({{}, out * 13}, 0.9F, ui::colors::cream);
    axle.disc(out * 14.8F, 3.4F, bright(treat.visits + i));
  }
  axle.disc({}, wheel_hub, yellow);
  axle.disc({}, 1.8F, brown);
}

void draw_bell(const Cutout& cut, const Treat& treat) {
  const float swing = treat.lively * sway(treat.seconds, 0.55F);
  cut.stem({{-18, -43}, {18, -43}}, 1.6F, brown);
  cut.stem({{0, -43}, {0, -36}}, 1.6F, yellow);
  cut.stem({{0, -22}, {8 * swing, -9}}, 1, brown);
  cut.disc({8 * swing, -8.5F}, 3, bright(5 * treat.visits));
  const Cutout bell = cut.moved({-0.8F * swing, 0});
  bell.shape(instrument_shapes(treat.kind).front(), yellow);
  bell.trim(curve({-3, -34}, {-6, -32}, {-6.3F, -24}), 1.1F, ui::colors::cream);
  bell.stem({{-13, -13}, {13, -13}}, 2.2F, orange);
}

}  // namespace

std::vector<Points> instrument_shapes(Treat::Kind kind) {
  if (kind == Treat::Kind::wheel) return {oval(wheel_axle, {wheel_hub, wheel_hub})};
  // Its skin is domed, so that no puddle stays on it.
  if (kind == Treat::Kind::drum)
    return {{{-13, 0}, {-13, -23.5F}, {0, -25}, {13, -23.5F}, {13, 0}}};
  if (kind == Treat::Kind::bell) {
    const Points side =
        curve({1, -38}, {8.5F, -38}, {9, -27}) + curve({9, -26}, {9.5F, -17}, {13.5F, -13});
    return {side + reversed(mirrored(side))};
  }
  std::vector<Points> bars;
  for (int i = 0; i < 4; ++i) {
    const float y = -42 + 10.5F * static_cast<float>(i);
    const Points bar{{-17.5F, y}, {4, y + 4}, {3.4F, y + 7}, {-17.5F, y + 3}};
    bars.push_back(i % 2 == 0 ? mirrored(bar) : bar);
  }
  return bars;
}

std::vector<Points> post_shapes(Treat::Kind kind) {
  if (kind == Treat::Kind::wheel) return {};
  const auto post = [](float height) { return puzzle::corners_of({17, -height, 2, height}); };
  // The water first strikes the chimes close to their right post.
  return {post(kind == Treat::Kind::chimes ? 52 : 45), mirrored(post(45))};
}

void draw_instrument(const Cutout& cut, const Treat& treat) {
  switch (treat.kind) {
    case Treat::Kind::chimes: draw_chimes(cut, treat); break;
    case Treat::Kind::drum: draw_drum(cut, treat); break;
    case Treat::Kind::wheel: draw_music_wheel(cut, treat); break;
    default: draw_bell(cut, treat); break;
  }
  for (const Points& post : post_shapes(treat.kind)) cut.shape(post, brown);
}

}  // namespace aqueduct::art::treats
