#include <cmath>

#include "treats/cutout.hpp"

// Each rides with its waterline at the origin.
namespace aqueduct::art::treats {
namespace {

bool is_up(const Treat& treat) {
  return treat.lively > 0.2F;
}

/// From 0 to 1 and back, as something that is thrown.
float hop_of(const Treat& treat, float rate) {
  return treat.lively * std::abs(sway(treat.seconds, rate / 2));
}

void draw_duck(const Cutout& cut, const Treat& treat) {
  const float beat = hop_of(treat, 1.4F);
  cut.shape(leaf_shape({-4, -2}, {-12, -9}, 0.45F), yellow);
  cut.shape(oval({0, -3}, {9.5F, 5.8F}), yellow);
  const Vec2 head{5, -11.5F - beat};
  cut.shape(leaf_shape(head + Vec2{2, 1}, head + Vec2{8.5F, 1.3F + 1.5F * beat}, 0.35F), orange);
  cut.shape(leaf_shape(head + Vec2{2, 0.5F}, head + Vec2{9, 0.5F - beat}, 0.35F), orange);
  cut.disc(head, 4.7F, yellow);
  cut.eye(head + Vec2{1.3F, -0.8F}, 0.9F, is_up(treat));
  cut.shape(leaf_shape({3.5F, -3}, {-7, -4 - 9 * beat}, 0.5F), mix(yellow, orange, 0.45F));
}

void draw_frog(const Cutout& pad, const Treat& treat) {
  const float hop = hop_of(treat, 0.8F);
  pad.shape(oval({0, 0}, {11.5F, 2}), deep_green);
  const Cutout cut = pad.moved({0, -1 - 11 * hop});
  for (const float side : {-1.F, 1.F}) {
    cut.stem({{side * 4, -3},
              {side * (9.5F - 3 * hop), -5 + 7 * hop},
              {side * 6.5F, 6 * hop},
              {side * 9.5F, 6.5F * hop}},
             2.2F, green);
  }
  cut.shape(oval({0, -5}, {6.3F, 5.5F}), green);
  cut.shape(oval({0, -3.6F}, {3.8F, 3.6F}), ui::colors::cream);
  cut.shape(oval({0, -11}, {7.5F, 4.4F}), green);
  for (const float side : {-1.F, 1.F}) {
    cut.disc({side * 4, -15}, 2.5F, is_up(treat) ? ui::colors::cream : green);
    cut.eye({side * 4, -15}, 1.2F, is_up(treat));
  }
  cut.pen.line(curve({-4.2F, -11}, {0, -9 + 2.5F * treat.lively}, {4.2F, -11}), 0.45F,
               ui::colors::ink);
}

void draw_sailing_boat(const Cutout& cut, const Treat& treat) {
  const float wind = treat.lively * (2.5F + sway(treat.seconds, 0.6F));
  const float top = -14 - 7 * treat.lively;
  cut.stem({{0, -3}, {0, -23}}, 0.8F, brown);
  cut.shape({{0.5F, -23}, {6, -22 + wind / 3}, {0.5F, -20}}, bright(treat.visits + 1));
  cut.shape(curve({1, top}, {6 + 2 * wind, top / 2 - 3.5F}, {11, -5.5F}) + Points{{1, -5.5F}},
            ui::colors::cream);
  cut.shape({{-1, top + 2}, {-1, -5.5F}, {-9.5F, -5.5F}}, bright(treat.visits + 2));
  cut.shape({{-11.5F, -4}, {12.5F, -4}, {8, 2}, {-8.5F, 2}}, coral);
  for (const float x : {-5.F, 0.F, 5.F}) cut.disc({x, -1.4F}, 0.9F, ui::colors::cream);
}

void draw_leaping_fish(const Cutout& water, const Treat& treat) {
  constexpr ui::Color blue = ui::rgb(0x7d7bf2);
  const Cutout cut = water.moved({0, -3 + 9 * treat.level - 22 * hop_of(treat, 0.6F)});
  const float flick = 2 * treat.lively * sway(treat.seconds, 1.5F);
  cut.shape({{-6, 0}, {-13, -5 + flick}, {-11.5F, flick}, {-13, 5 + flick}}, yellow);
  cut.shape(leaf_shape({3, -4}, {-6, -9}, 0.5F), yellow);
  cut.shape(oval({1, 0}, {9.5F, 5.8F}), blue);
  for (const float x : {-4.5F, -1.5F, 1.5F})
    cut.trim(curve({x, -3.6F}, {x - 1.5F, 0}, {x, 3.6F}), 0.9F, ui::colors::foam);
  cut.disc({6, -1.3F}, 1.9F, ui::colors::cream);
  cut.eye({6.2F, -1.3F}, 1.05F, is_up(treat));
  cut.pen.line(curve({6.5F, 2}, {8, 3}, {9.5F, 1.6F}), 0.4F, ui::colors::ink);
}

}  // namespace

/// Two halves, with a hole between that lets out less than the tap pours.
std::vector<Points> tank_shapes() {
  constexpr float wall = 2;
  constexpr float hole = 1.1F;
  const float side = treat_tank.right();
  const float base = treat_tank.bottom();
  const Points half = Points{{side, treat_tank.y}} +
                      curve({side, base - 7}, {side, base - 0.5F}, {side - 7, base - 0.5F}) +
                      Points{{hole, base},
                             {hole, base + wall},
                             {side - 9, base + wall},
                             {side - 7, 0},
                             {side - 3, 0}} +
                      curve({side - 4, base + 1.2F}, {side + wall, base}, {side + wall, base - 7}) +
                      Points{{side + wall, treat_tank.y}};
  return {half, mirrored(half)};
}

void draw_swimmer(const Cutout& cut, const Treat& treat) {
  const float surface = treat_tank.bottom() - 3 - (treat_tank.h - 3) * treat.level;
  // Each faces away from its tap.
  const Cutout tank{treat.kind == Treat::Kind::duck ? cut.pen.flipped() : cut.pen, cut.accent};
  const Cutout afloat =
      tank.moved({1.5F + 1.5F * treat.lively * sway(treat.seconds, 0.25F), surface});
  switch (treat.kind) {
    case Treat::Kind::duck: draw_duck(afloat, treat); break;
    case Treat::Kind::frog: draw_frog(afloat, treat); break;
    case Treat::Kind::boat: draw_sailing_boat(afloat, treat); break;
    default: draw_leaping_fish(afloat, treat); break;
  }
  for (const Points& half : tank_shapes()) cut.shape(half, ui::rgb(0xe4edf0));
}

}  // namespace aqueduct::art::treats
