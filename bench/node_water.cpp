#include "node_water.hpp"

#include <array>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace aqueduct::bench {
namespace {

constexpr const char* node_stopped = "node stopped before the benchmark did";

std::string add_command(Vec2 place, Vec2 velocity) {
  return fmt::format("add {} {} {} {}\n", place.x, place.y, velocity.x, velocity.y);
}

}  // namespace

std::unique_ptr<NodeWater> NodeWater::start(const std::string& script, std::string_view name,
                                            const WaterScene& scene) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    return nullptr;
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  // The wasm is fully optimised before the first frame, so no compiling is timed.
  std::array<std::string, 5> words{"node", "--no-liftoff", "--no-wasm-lazy-compilation", script,
                                   std::string(name)};
  const std::array<char*, 6> arguments{words[0].data(), words[1].data(), words[2].data(),
                                       words[3].data(), words[4].data(), nullptr};
  pid_t process = 0;
  const int error = posix_spawnp(&process, "node", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    return nullptr;
  }

  auto peer = std::make_unique<NodeWater>(process, ends[0], scene);
  std::string commands;
  Vec2 from = scene.outline.back();
  for (const Vec2 to : scene.outline) {
    commands += fmt::format("edge {} {} {} {}\n", from.x, from.y, to.x, to.y);
    from = to;
  }
  for (const Vec2 place : scene.water) {
    commands += add_command(place, {});
  }
  for (const Vec2 place : scene.brine) {
    commands += fmt::format("brine {} {} {}\n", place.x, place.y, water::brine_density);
  }
  for (const water::Float& disc : scene.floats) {
    commands +=
        fmt::format("disc {} {} {} {}\n", disc.centre.x, disc.centre.y, disc.radius, disc.density);
  }
  peer->ask(commands + "time\n");
  return peer;
}

NodeWater::NodeWater(int process, int socket, WaterScene scene)
    : process_(process), socket_(socket), scene_(std::move(scene)) {}

NodeWater::~NodeWater() {
  close(socket_);
  waitpid(process_, nullptr, 0);
}

double NodeWater::advance(int frames) {
  std::string commands;
  for (const int end = frame_ + frames; frame_ < end; ++frame_) {
    for (const Vec2 place : poured(scene_.poured_bore, frame_)) {
      commands += add_command(place, pouring_velocity);
    }
    commands += "step\n";
  }
  return ask(commands + "time\n").at(0);
}

water::Particles NodeWater::particles() {
  const std::vector<float> numbers = ask("dump\n");
  copied_ = {};
  for (std::size_t i = 0; i + 4 < numbers.size(); i += 5) {
    copied_.add({numbers[i], numbers[i + 1]}, {numbers[i + 2], numbers[i + 3]},
                numbers[i + 4] == 0 ? water::Liquid::fresh : water::Liquid::brine);
  }
  return copied_.view();
}

std::vector<Vec2> NodeWater::float_centres() {
  const std::vector<float> numbers = ask("floats\n");
  std::vector<Vec2> centres;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
    centres.push_back({numbers[i], numbers[i + 1]});
  }
  return centres;
}

std::vector<float> NodeWater::ask(const std::string& commands) const {
  if (send(socket_, commands.data(), commands.size(), MSG_NOSIGNAL) != std::ssize(commands)) {
    throw std::runtime_error(node_stopped);
  }
  std::string answer;
  std::array<char, 4096> part{};
  while (!answer.ends_with('\n')) {
    const ssize_t size = read(socket_, part.data(), part.size());
    if (size <= 0) {
      throw std::runtime_error(node_stopped);
    }
    answer.append(part.data(), static_cast<std::size_t>(size));
  }
  std::istringstream numbers(answer);
  return {std::istream_iterator<float>(numbers), {}};
}

}  // namespace aqueduct::bench
