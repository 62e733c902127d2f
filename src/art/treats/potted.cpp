#include <array>

#include "treats/cutout.hpp"

// Each plant is rooted at the origin. It keeps what it has grown, and blooms while it is lively.
namespace aqueduct::art::treats {
namespace {

constexpr float soil_height = 11;

float bloom_of(const Treat& treat) {
  return 0.45F * treat.level + 0.55F * treat.lively;
}

void draw_sunflower(const Cutout& cut, const Treat& treat) {
  const Vec2 head{1.5F * treat.lively * sway(treat.seconds, 0.4F), -30};
  cut.stem(curve({}, {-2, -15}, head), 1.6F, green);
  cut.shape(leaf_shape({-0.7F, -6}, {-13, -13}, 0.5F), green);
  cut.shape(leaf_shape({-0.5F, -9}, {12, -16}, 0.5F), deep_green);
  const float reach = 10 + 6 * bloom_of(treat);
  for (const int ring : {15, 0}) {
    for (int degrees = ring; degrees < 360; degrees += 30) {
      cut.shape(leaf_shape(head, head + direction(degrees + 12.0 * treat.seconds) * reach, 0.3F),
                ring == 0 ? yellow : orange);
    }
  }
  cut.disc(head, 6, brown);
  for (int seed = 1; seed < 34 && !cut.accent; ++seed) {
    cut.pen.disc(head + direction(137.5 * seed) * (0.88F * std::sqrt(static_cast<float>(seed))),
                 0.42F, yellow);
  }
}

void draw_cactus(const Cutout& cut, const Treat& treat) {
  const float wave = 1.5F * treat.lively * sway(treat.seconds, 0.5F);
  const std::array<Points, 3> limbs{curve({0, -12}, {-12, -11}, {-11, -24 + wave}),
                                    curve({0, -18}, {12, -17}, {11, -30 - wave}),
                                    Points{{0, 0}, {0, -36}}};
  int tone = treat.visits + 3;
  for (const Points& limb : limbs) {
    cut.stem(limb, &limb == &limbs.back() ? 9.F : 6.F, deep_green);
    cut.trim(limb, 0.6F, green);
  }
  for (const float x : {-2.4F, 2.4F}) cut.trim({{x, 0}, {x, -36}}, 0.6F, green);
  for (const Points& limb : limbs)
    cut.flower(limb.back() - Vec2{0, 3.5F}, 1.8F + 4.2F * bloom_of(treat), bright(tone++));
}

void draw_orange_tree(const Cutout& cut, const Treat& treat) {
  cut.stem({{0, 0}, {0, -20}}, 3.2F, brown);
  for (const Vec2 bough : {Vec2{0, -35}, {-8.5F, -29}, {8.5F, -29}, {-6, -21}, {6, -21}})
    cut.disc(bough, 8.5F, deep_green);
  cut.pen.disc({0, -27}, 11.5F, cut.accent.value_or(deep_green));
  for (int i = 0; i < 9; ++i) {
    const auto number = static_cast<float>(i);
    const Vec2 place = Vec2{0, -27} + direction(137.5 * i) * (4.2F * std::sqrt(number + 0.4F)) +
                       Vec2{0.6F * treat.lively * sway(treat.seconds + number / 4, 0.6F), 0};
    const float ripe = std::clamp(2 * bloom_of(treat) - number / 9, 0.F, 1.F);
    cut.disc(place, 1.2F + 1.7F * ripe, mix(ui::colors::cream, orange, 0.4F + 0.6F * ripe));
  }
}

void draw_tulips(const Cutout& cut, const Treat& treat) {
  int tone = treat.visits;
  const float open = 1.8F * bloom_of(treat);
  for (const Vec2 rest : {Vec2{0, -31}, {-10.5F, -21}, {10.5F, -23}}) {
    const Vec2 head = rest + Vec2{1.2F * treat.lively * sway(treat.seconds + rest.x, 0.45F), 0};
    cut.stem(curve({rest.x / 4, 0}, {rest.x / 3, rest.y / 2}, head), 1.2F, green);
    const ui::Color color = bright(tone += 3);
    cut.shape(leaf_shape(head, head + Vec2{0, -11.5F - open}, 0.55F), mix(color, brown, 0.2F));
    for (const float side : {-1.F, 1.F})
      cut.shape(leaf_shape(head, head + Vec2{side * (2 + 2.4F * open), -11}, 0.5F), color);
  }
  for (const float side : {-1.F, 1.F})
    cut.shape(leaf_shape({}, {side * 14, -12}, 0.28F), deep_green);
}

}  // namespace

void draw_plant(const Cutout& cut, const Treat& treat) {
  const Cutout plant = cut.moved({0, -soil_height}).scaled(0.74F + 0.22F * treat.level);
  switch (treat.kind) {
    case Treat::Kind::sunflower: draw_sunflower(plant, treat); break;
    case Treat::Kind::cactus: draw_cactus(plant, treat); break;
    case Treat::Kind::orange_tree: draw_orange_tree(plant, treat); break;
    default: draw_tulips(plant, treat); break;
  }
}

void draw_pot(const Cutout& cut) {
  constexpr ui::Color clay = ui::rgb(0xdd7f52);
  cut.shape({{-10.5F, -9}, {10.5F, -9}, {8, 0}, {-8, 0}}, clay);
  cut.shape(puzzle::corners_of({-12, -13, 24, 4}), mix(clay, ui::colors::cream, 0.2F));
  cut.trim(
      {{-7, -3.5F}, {-4.7F, -6}, {-2.3F, -3.5F}, {0, -6}, {2.3F, -3.5F}, {4.7F, -6}, {7, -3.5F}},
      0.8F, ui::colors::cream);
}

}  // namespace aqueduct::art::treats
