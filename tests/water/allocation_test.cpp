#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "support.hpp"

namespace {

std::size_t& bytes_ever_allocated() {
  static std::size_t bytes = 0;
  return bytes;
}

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
  bytes_ever_allocated() += size;
  return std::malloc(size);
}

void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace aqueduct::water {
namespace {

TEST(WaterMemory, NothingIsAllocatedAfterTheFluidIsMade) {
  const Scene scene = fountain();
  const std::size_t at_first = bytes_ever_allocated();
  Fluid fluid(scene);
  const std::size_t once_made = bytes_ever_allocated();
  fluid.add({20, 0}, {});
  advance(fluid, 300);
  EXPECT_EQ(bytes_ever_allocated(), once_made);
  EXPECT_GT(once_made, at_first);
}

TEST(WaterMemory, GatesLanesAndMovingEmittersAllocateNothing) {
  Scene scene = fountain();
  scene.walls.push_back({.outline = corners_of({-8, 10, 16, 1.5F}), .group = 1});
  scene.walls.push_back(
      {.outline = corners_of({-8, 14, 16, 1.5F}), .group = 2, .lane = Lane::over});
  scene.lanes = {{{-10, 5, 20, 12}, Lane::over}};
  scene.emitters[0].centre = {0, 28};
  Fluid fluid(scene);
  const std::size_t once_made = bytes_ever_allocated();
  fluid.move_emitter(0, {0, 0});
  for (int turn = 0; turn < 8; ++turn) {
    fluid.set_open(1 + turn % 2, turn % 4 < 2);
    advance(fluid, 15);
  }
  EXPECT_EQ(bytes_ever_allocated(), once_made);
}

TEST(WaterMemory, AGateThatARebuildAddedOpenShutsWithNoAllocation) {
  Scene scene = fountain();
  scene.walls.push_back({.outline = corners_of({-8, 10, 16, 1.5F}), .group = 1});
  scene.lanes = {{{-10, 5, 20, 12}, Lane::over}};
  Fluid fluid(scene);
  fluid.set_open(1, true);
  scene.walls.push_back({.outline = corners_of({20, 0, 16, 16}), .group = 1});
  fluid.rebuild(scene);
  const std::size_t once_rebuilt = bytes_ever_allocated();
  fluid.set_open(1, false);
  EXPECT_EQ(bytes_ever_allocated(), once_rebuilt);
}

TEST(WaterMemory, PondsBrineAndFloatsAllocateNothing) {
  Fluid fluid(lagoon());
  const std::size_t once_made = bytes_ever_allocated();
  for (int turn = 0; turn < 8; ++turn) {
    fluid.set_open(1, turn % 2 == 1);
    advance(fluid, 30);
  }
  EXPECT_EQ(bytes_ever_allocated(), once_made);
}

TEST(WaterMemory, ALargeTankTakesAtMost200BytesAParticle) {
  const Rect box{0, 0, 2000, 110};
  const Scene scene{
      .bounds = box.grown(1), .capacity = 100'000, .walls = {{corners_of(box), true}}};
  const std::size_t at_first = bytes_ever_allocated();
  const Fluid fluid(scene);
  EXPECT_LE((bytes_ever_allocated() - at_first) / scene.capacity, 200U);
}

}  // namespace
}  // namespace aqueduct::water
