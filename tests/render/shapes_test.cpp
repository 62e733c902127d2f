#include <limits>
#include <numbers>

#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "render/photo.hpp"

namespace aqueduct::test {
namespace {

using namespace ui;

constexpr Color half_white = faded(white, 0.5F);

float brightest(const render::Image& image) {
  float most = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) most = std::max(most, image.at(x, y).r);
  }
  return most;
}

Still still_of(DrawList drawings) {
  return {std::make_shared<const DrawList>(std::move(drawings))};
}

TEST(Box, IsCrispOnWholePixelsAndShadedBetweenThem) {
  const auto image = Studio().photo({Box{.rect = {10, 20, 100.5F, 100}, .fill = white}});
  EXPECT_EQ(image.at(9, 50), black);
  EXPECT_EQ(image.at(10, 50), white);
  EXPECT_EQ(image.at(50, 19), black);
  EXPECT_EQ(image.at(50, 20), white);
  EXPECT_NEAR(image.at(110, 50).r, 0.5, 0.02);
}

TEST(Box, CoversTheAreaOfADiscOfAnySize) {
  Studio studio;
  for (const float radius : {3.F, 17.3F, 90.F}) {
    const double area = std::numbers::pi * radius * radius;
    EXPECT_NEAR(lit_area(studio.photo({disc({100.3F, 99.6F}, radius, white)})), area,
                0.5 + area / 500);
  }
}

TEST(Box, BlendsFromTopToBottomInsideItsBorder) {
  const auto image = Studio().photo({Box{.rect = {0, 0, 200, 200},
                                         .radius = 30,
                                         .fill = {rgb(0xff0000), rgb(0x0000ff)},
                                         .border = 4,
                                         .border_color = white}});
  EXPECT_EQ(image.at(2, 2), black);
  EXPECT_EQ(image.at(3, 100), white);
  for (const int x : {4, 100}) {
    EXPECT_NEAR(image.at(x, 50).r, 0.75, 0.01);
    EXPECT_NEAR(image.at(x, 50).b, 0.25, 0.01);
  }
}

TEST(Box, FadesOverTheWidthOfItsBlur) {
  const auto image = Studio().photo({Box{.rect = {50, 50, 100, 100}, .fill = white, .blur = 20}});
  EXPECT_EQ(image.at(39, 100), black);
  EXPECT_NEAR(image.at(50, 100).r, 0.5, 0.05);
  EXPECT_EQ(image.at(61, 100), white);
}

TEST(Fill, CoversItsExactAreaWhicheverWayItIsWound) {
  Studio studio;
  Random random(1);
  for (int round = 0; round < 8; ++round) {
    std::vector<Vec2> star;
    star.reserve(12);
    for (int i = 0; i < 12; ++i)
      star.push_back(Vec2{100, 100} + direction(30 * i) * random.between(20, 95));
    double area = 0;
    for (int i = 0; i < 12; ++i) area += cross(star[i], star[(i + 1) % 12]) / 2;
    if (round % 2 == 1) std::ranges::reverse(star);
    EXPECT_NEAR(lit_area(studio.photo({Fill{star, half_white}})) * 2, area, area / 100);
  }
}

TEST(Fill, IsClippedByTheWindow) {
  const auto image = Studio().photo({Fill{{{-300, -100}, {500, -100}, {100, 300}}, half_white}});
  EXPECT_NEAR(lit_area(image) * 2, 200 * 200, 400);
}

TEST(Fill, ShowsNoSeamAgainstANeighbour) {
  Studio studio;
  const std::vector<Vec2> left{{10, 10}, {90.3F, 10}, {121.7F, 190}, {10, 190}};
  const std::vector<Vec2> right{{90.3F, 10}, {190, 10}, {190, 190}, {121.7F, 190}};
  const auto sheer = studio.photo({Fill{left, half_white}, Fill{right, half_white}});
  const auto solid = studio.photo({Fill{left, white}, Fill{right, rgb(0xff0000)}});
  for (int y = 20; y < 180; y += 7) {
    for (int x = 80; x < 130; ++x) {
      ASSERT_NEAR(sheer.at(x, y).r, 0.5, 0.01);
      ASSERT_NEAR(solid.at(x, y).r, 1, 0.02);
    }
  }
}

TEST(Stroke, HasRoundEndsAndItsTrueWidth) {
  Studio studio;
  for (const float width : {0.5F, 3.F, 30.F}) {
    const double area = 150 * width + std::numbers::pi * width * width / 4;
    EXPECT_NEAR(lit_area(studio.photo({Stroke{{{40, 50}, {160, 140}}, width, white}})), area,
                area / 50);
  }
}

TEST(Stroke, IsBlendedOnceWhereItJoinsOrCrossesItself) {
  const auto image =
      Studio().photo({Stroke{{{20, 20}, {180, 180}, {180, 20}, {20, 180}}, 16, half_white, true}});
  EXPECT_NEAR(brightest(image), 0.5, 0.01);
  EXPECT_NEAR(image.at(20, 100).r, 0.5, 0.01);
}

TEST(Stroke, IsBlendedOnceWhereItMeetsTheNextOfItsColour) {
  const auto image = Studio().photo({Stroke{{{20, 100}, {180, 100}}, 9, half_white},
                                     Stroke{{{100, 20}, {100, 180}}, 14, half_white}});
  EXPECT_NEAR(brightest(image), 0.5, 0.01);
  EXPECT_NEAR(image.at(105, 30).r, 0.5, 0.01);
}

TEST(Stroke, IsWholeWhenTheStoreOfMasksFillsUpWithinAFrame) {
  // Each takes a quarter of a megabyte, and there is room for sixteen.
  DrawList hatchings;
  for (int layer = 0; layer < 24; ++layer) {
    Stroke hatching{.width = 3, .color = layer < 23 ? rgb(0xff0000) : white};
    for (int x = 0; x < 520; x += 8) {
      const float across = static_cast<float>(x) + 0.01F * static_cast<float>(layer);
      hatching.points.insert(hatching.points.end(), {{across, -9}, {across, 520}, {across, -9}});
    }
    hatchings.emplace_back(std::move(hatching));
  }
  const auto image = Studio().photo(hatchings, 512, 512);
  const auto last_alone = Studio().photo({hatchings.back()}, 512, 512);
  for (int y = 0; y < 512; y += 5) {
    for (int x = 0; x < 512; ++x) ASSERT_EQ(image.at(x, y).g, last_alone.at(x, y).g);
  }
}

TEST(Still, LooksLikeItsDrawingsEveryTimeAndAtEverySize) {
  Studio studio;
  const DrawList drawings{disc({150, 40}, 25, faded(colors::gold, 0.6F)),
                          Stroke{{{70, 70}, {230, 120}}, 5, white},
                          Text{{60, 150}, "Weir", 30, Weight::bold, white}};
  const Still still = still_of(drawings);
  for (const int width : {200, 200, 260}) {
    EXPECT_LE(greatest_difference(studio.photo({still}, width), Studio().photo(drawings, width)),
              2);
  }
  const auto backdrop = value_of(studio.photographer.capture({still}, 200, 200));
  EXPECT_EQ(backdrop, value_of(studio.photographer.capture(drawings, 200, 200)));
}

TEST(Still, ShowsOnlyThePartAskedForAsThatMoves) {
  Studio studio;
  Still still = still_of({Box{.rect = {0, 0, 200, 200}, .fill = white}});
  for (const float width : {20.F, 23.F, 130.F, 5.F, 0.F}) {
    still.part = Rect{10, 30, width, 50};
    EXPECT_EQ(lit_area(studio.photo({still})), 50 * width);
  }
}

TEST(Still, IsPaintedOnceAndLetGoWhenItStopsComing) {
  Studio studio;
  const auto drawings = std::make_shared<DrawList>(DrawList{disc({100, 100}, 20, white)});
  const auto first = studio.photo({Still{drawings}});
  drawings->clear();
  EXPECT_EQ(studio.photo({Still{drawings}}), first);
  studio.photo({});
  EXPECT_EQ(drawings.use_count(), 1);
}

TEST(Still, IsEqualToOneWithEqualDrawingsAndTheSamePart) {
  const Still still = still_of({disc({100, 100}, 20, white)});
  EXPECT_TRUE(still == still_of(*still.drawings));
  EXPECT_FALSE(still == still_of({disc({100, 100}, 21, white)}));
  EXPECT_FALSE(still == (Still{still.drawings, Rect{0, 0, 9, 9}}));
  EXPECT_FALSE(still == Still{});
}

TEST(Renderer, DrawsNothingForShapesThatAreEmptyOrNowhere) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  const auto image = Studio().photo(
      {Box{.rect = {50, 50, -20, 30}, .fill = white}, disc({nan, 5}, 9, white), Fill{{}, white},
       Stroke{{}, 4, white}, Stroke{{{1e30F, 0}, {2e30F, 9}}, 4, white},
       Fill{{{nan, nan}, {nan, 1}, {nan, 9}}, half_white},
       Text{{9, 90}, "x", 1e9F, Weight::bold, white}, Text{{9, 90}, "x", -4, Weight::bold, white},
       Still{}, still_of({}), Water{}, Water{{{{nan, 0}, {}}, {{1e20F, 0}, {}}}, 8}});
  EXPECT_EQ(lit_area(image), 0);
}

}  // namespace
}  // namespace aqueduct::test
