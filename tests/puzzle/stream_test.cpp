#include <gtest/gtest.h>

#include <aqueduct/puzzle/scene.hpp>
#include <aqueduct/puzzle/stream.hpp>

#include "support.hpp"

namespace aqueduct::puzzle {
namespace {

TEST(Stream, NeverRunsDryAndIsRebuiltAsItFlows) {
  const Level level = sketch({"v", "!", "N"}, 0.1);
  Stream stream(level, dealt_board(level));
  flow_for(stream, 2);
  EXPECT_EQ(stream.received(0), 0);
  const std::size_t held = stream.particles().size();
  stream.set_board(*apply(level, dealt_board(level), Flip{{0, 1}}));
  EXPECT_EQ(stream.particles().size(), held);
  flow_for(stream, 3);
  const int received = stream.received(0);
  EXPECT_GT(received, 3 * particles_per_cellful);
  stream.set_board(dealt_board(level));
  EXPECT_EQ(stream.received(0), received);
  flow_for(stream, 3);
  EXPECT_LT(stream.received(0), received + particles_per_cellful / 2);
}

TEST(Stream, APluggedBoardFillsToThePoolsLimitAndDrainsAgain) {
  std::vector<std::string> rows(9, std::string(16, '.'));
  rows[0] = std::string(16, 'v');
  Stream stream(sketch(rows), {});
  stream.set_plugged(true);
  flow_for(stream, 6);
  EXPECT_EQ(stream.particles().size(), Stream::pool_size);
  stream.set_plugged(false);
  flow_for(stream, 2);
  EXPECT_LT(stream.particles().size(), Stream::pool_size / 2);
}

TEST(Stream, PoursWhereItIsToldUntilItIsToldToStop) {
  const Level level = sketch({"...", "..@", "G.N"});
  Stream stream(level, dealt_board(level));
  flow_for(stream, 0.5);
  EXPECT_EQ(stream.particles().size(), 0U);
  stream.pour_at(area_of({2, 0}).centre());
  stream.set_board(dealt_board(level));
  flow_for(stream, 4);
  EXPECT_TRUE(stream.moving_parts()[0].open);
  EXPECT_GT(stream.received(0), 2 * particles_per_cellful);
  stream.pour_at(std::nullopt);
  flow_for(stream, 3);
  EXPECT_LT(stream.particles().size(), 20U);
}

}  // namespace
}  // namespace aqueduct::puzzle
