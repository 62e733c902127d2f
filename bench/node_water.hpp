#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "racer.hpp"
#include "scenes.hpp"

namespace aqueduct::bench {

/// A peer that runs under node, and speaks the commands at the top of liquidfun_peer.js.
class NodeWater : public Racer {
 public:
  /// Null if there is no node. The script gets the scene's name as its argument.
  static std::unique_ptr<NodeWater> start(const std::string& script, std::string_view name,
                                          const WaterScene& scene);

  NodeWater(int process, int socket, WaterScene scene);
  ~NodeWater() override;

  double advance(int frames) override;
  water::Particles particles() override;
  std::vector<Vec2> float_centres() override;

 private:
  /// Sends commands of which only the last has an answer.
  std::vector<float> ask(const std::string& commands) const;

  int process_;
  int socket_;
  WaterScene scene_;
  int frame_ = 0;
  CopiedParticles copied_;
};

}  // namespace aqueduct::bench
