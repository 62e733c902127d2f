#include <cmath>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "../../src/render/water_field.hpp"
#include "render/photo.hpp"

namespace aqueduct::test {
namespace {

using namespace ui;

constexpr float drop_spacing = 8;

/// Seven rows of jostled drops across the picture, filling a bore from y = 72 to 128.
Water full_bore(Vec2 velocity, double seconds = 0) {
  Water water{.spacing = drop_spacing, .seconds = seconds};
  Random random(7);
  for (int col = -5; col < 30; ++col) {
    for (int row = -3; row <= 3; ++row) {
      const Vec2 place{static_cast<float>(col) + random.between(-0.2F, 0.2F),
                       static_cast<float>(row) + random.between(-0.2F, 0.2F)};
      water.drops.push_back({Vec2{0, 100} + place * drop_spacing, velocity});
    }
  }
  return water;
}

/// Water has little red in it, and foam and trails have much.
int pale_pixels(const render::Image& image) {
  int count = 0;
  for (int y = 84; y < 116; ++y) {
    for (int x = 0; x < image.width; ++x) count += image.at(x, y).r > 0.55F ? 1 : 0;
  }
  return count;
}

// Under ASan, this is also a check that nothing is read past the last row.
TEST(Water, IsAbsentAHairInsideTheEdgeOfAFieldThatStartsOffTheWindow) {
  const render::WaterField field({.drops = {{{100, -14}}}, .spacing = drop_spacing},
                                 {0, 0, 200, 200});
  const auto last_row = static_cast<float>(field.texels().area.bottom() - 1);
  EXPECT_GT(field.density_at({100, -14}), 0);
  EXPECT_EQ(field.density_at({100, std::nextafter(last_row * drop_spacing / 2, -1.F)}), 0);
}

TEST(Water, HasADarkOutlineAgainstALightSky) {
  const auto image = Studio().photo({Box{.rect = {0, 0, 200, 200}, .fill = white}, full_bore({})});
  for (int x = 0; x < image.width; ++x) {
    float darkest = 1;
    for (int y = 64; y < 72; ++y) darkest = std::min(darkest, image.at(x, y).g);
    ASSERT_LT(darkest, 0.55F) << x;
  }
}

TEST(Water, FillsABoreToItsWallsAndStaysWithinThem) {
  const auto image = Studio().photo({full_bore({})});
  for (int x = 0; x < image.width; ++x) {
    for (int y = 72; y < 128; ++y) ASSERT_GT(image.at(x, y).b, 0.88F) << x << ", " << y;
    ASSERT_EQ(image.at(x, 64), black);
    ASSERT_EQ(image.at(x, 135), black);
  }
}

TEST(Water, AtRestShowsNoParticlesAndDarkensBelowALightRim) {
  const auto image = Studio().photo({full_bore({})});
  EXPECT_EQ(pale_pixels(image), 0);
  for (int x = 1; x < image.width; ++x)
    ASSERT_NEAR(image.at(x, 100).g, image.at(x - 1, 100).g, 0.01);
  EXPECT_GT(image.at(100, 70).r, image.at(100, 78).r + 0.1F);
  EXPECT_GT(image.at(100, 78).g, image.at(100, 108).g + 0.1F);
}

TEST(Water, ShowsALoneDropWhereverItLies) {
  Studio studio;
  for (const float spacing : {2.F, 7.F, 20.F}) {
    for (const Vec2 place : {Vec2{100.5F, 100.5F}, Vec2{53.4F, 71.7F}}) {
      EXPECT_GT(color_at(studio.photo({Water{{{place, {}}}, spacing}}), place).b, 0.8F);
    }
  }
}

TEST(Water, FoamsWhereNeighboursRushPastEachOther) {
  Studio studio;
  Water broken = full_bore({});
  Random random(3);
  for (Drop& drop : broken.drops) drop.velocity = direction(random.between(0, 360)) * 400;
  EXPECT_GT(pale_pixels(studio.photo({broken})),
            5 * pale_pixels(studio.photo({full_bore({400, 0})})));
}

TEST(Water, HasTrailsThatTravelWithTheFlow) {
  Studio studio;
  constexpr int travel = 5;
  const auto before = studio.photo({full_bore({300, 0}, 1)});
  const auto after = studio.photo({full_bore({300, 0}, 1 + travel / 300.0)});
  const auto mismatch = [&](int shift) {
    float sum = 0;
    for (int y = 84; y < 116; ++y) {
      for (int x = 20; x < 180; ++x) sum += std::abs(after.at(x + shift, y).r - before.at(x, y).r);
    }
    return sum;
  };
  EXPECT_GT(pale_pixels(before), 20);
  EXPECT_LT(mismatch(travel), mismatch(0) * 0.7F);
  EXPECT_LT(mismatch(0), mismatch(-travel));
}

TEST(Water, HasNoTrailThatAppearsOrVanishesAtOnce) {
  Studio studio;
  // Slow enough that a trail moves a fifth of a pixel from one picture to the next.
  auto before = studio.photo({full_bore({120, 0})}, 100, 140);
  for (int step = 1; step < 60; ++step) {
    auto after = studio.photo({full_bore({120, 0}, step / 600.0)}, 100, 140);
    ASSERT_LT(greatest_difference(before, after), 50) << step;
    before = std::move(after);
  }
}

TEST(Water, DarkensTowardsTheFootOfItsGloom) {
  Studio studio;
  const auto green_with_gloom_from = [&](float y) {
    Water water = full_bore({});
    water.gloom_begins = y;
    water.gloom_span = 400;
    return studio.photo({water}).at(100, 108).g;
  };
  EXPECT_GT(green_with_gloom_from(100), green_with_gloom_from(-280) + 0.15F);
}

/// A full bore, with brine to the right of x = 100.
Water half_briny() {
  Water water = full_bore({});
  water.brine = static_cast<std::size_t>(
      std::ranges::count_if(water.drops, [](const Drop& drop) { return drop.position.x > 100; }));
  return water;
}

TEST(Brine, HasCrystalsAndAColourOfItsOwn) {
  const auto image = Studio().photo({half_briny()});
  int crystal = 0;
  for (int y = 84; y < 116; ++y) {
    for (int x = 110; x < 200; ++x) {
      ASSERT_GT(image.at(x, y).r, image.at(x, y).g);
      crystal += image.at(x, y).g > 0.8F ? 1 : 0;
    }
  }
  EXPECT_GT(crystal, 32 * 90 / 25);
  EXPECT_LT(crystal, 32 * 90 / 5);
}

TEST(Brine, LeavesTheFreshWaterBesideItAndTheAirRoundItAsTheyWere) {
  Studio studio;
  const auto fresh = studio.photo({full_bore({})});
  const auto both = studio.photo({half_briny()});
  EXPECT_GT(greatest_difference(fresh, both), 100);
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < (y < 64 || y > 135 ? 200 : 85); ++x)
      ASSERT_NEAR(both.at(x, y).b, fresh.at(x, y).b, 0.02) << x << ", " << y;
  }
}

TEST(Brine, ShowsInALoneDrop) {
  const Color drop =
      Studio().photo({Water{.drops = {{{100, 100}}}, .spacing = 7, .brine = 1}}).at(100, 100);
  EXPECT_GT(drop.r, drop.g + 0.2F);
}

TEST(Water, WhenCoarseKeepsItsShapeAndHasNoTrails) {
  Studio studio;
  const auto coarse = [&](const Water& water) {
    return value_of(studio.photographer.capture(
        {Box{.rect = {0, 0, 200, 200}, .fill = black}, water}, 200, 200, WaterDetail::coarse));
  };
  const auto image = coarse(full_bore({300, 0}, 1));
  EXPECT_EQ(pale_pixels(image), 0);
  for (int x = 0; x < image.width; ++x) {
    for (int y = 72; y < 128; ++y) ASSERT_GT(image.at(x, y).b, 0.88F) << x << ", " << y;
    ASSERT_LT(image.at(x, 64).b, 0.1F);
  }
  EXPECT_GT(coarse({{{{100, 100}, {}}}, 7}).at(100, 100).b, 0.8F);
}

TEST(Water, ShowsNoSeamBetweenItsDeepsAndItsEdges) {
  Water water = full_bore({});
  water.gloom_span = 300;
  const auto image = Studio().photo({water});
  for (int y = 76; y < 124; ++y) {
    for (int x = 0; x < image.width; ++x)
      ASSERT_NEAR(image.at(x, y).g, image.at(x, y + 1).g, 0.016) << x << ", " << y;
  }
}

TEST(Water, LooksTheSameWhateverTheOrderOfItsDrops) {
  Studio studio;
  Water water = full_bore({300, 40}, 2.5);
  const auto forwards = studio.photo({water});
  std::ranges::reverse(water.drops);
  EXPECT_LE(greatest_difference(forwards, studio.photo({water})), 8);
}

}  // namespace
}  // namespace aqueduct::test
