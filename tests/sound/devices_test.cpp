#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>

#include <gtest/gtest.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <aqueduct/platform/speaker.hpp>
#include <aqueduct/platform/voice.hpp>

#include "support/scratch_folder.hpp"

namespace aqueduct::platform {
namespace {

using namespace std::chrono_literals;

template <typename Condition>
bool comes_true(Condition condition) {
  for (int i = 0; i < 3000 && !condition(); ++i) std::this_thread::sleep_for(10ms);
  return condition();
}

/// Answers the real libspeechd in speech-dispatcher's protocol, SSIP, for one connection.
class FakeDispatcher {
 public:
  explicit FakeDispatcher(const std::filesystem::path& path) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.string().copy(address.sun_path, sizeof address.sun_path - 1);
    std::filesystem::remove(path);
    EXPECT_EQ(bind(listener_, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    listen(listener_, 1);
    thread_ = std::thread([this] { serve(); });
  }
  ~FakeDispatcher() {
    shutdown(listener_, SHUT_RDWR);
    shutdown(client_, SHUT_RDWR);
    thread_.join();
    close(client_);
    close(listener_);
  }

  /// Spoken text is in quotation marks.
  bool hears(const std::string& words) {
    return comes_true([&] {
      const std::lock_guard lock(mutex_);
      return heard_.find(words) != std::string::npos;
    });
  }

  /// Reports that a message has been read to its end. Every text is given the number 1.
  void finish(int message) {
    const std::lock_guard lock(mutex_);
    const std::string event = "702-" + std::to_string(message) + "\r\n702-1\r\n702 END\r\n";
    send(client_, event.data(), event.size(), MSG_NOSIGNAL);
  }

 private:
  void serve() {
    client_ = accept(listener_, nullptr, nullptr);
    std::string line;
    for (char byte = 0; read(client_, &byte, 1) == 1;) {
      line += byte;
      if (!line.ends_with("\r\n")) continue;
      answer(line.substr(0, line.size() - 2));
      line.clear();
    }
  }

  void answer(const std::string& line) {
    const std::lock_guard lock(mutex_);
    if (in_text_ && line != ".") {
      heard_ += '"' + line.substr(line.starts_with('.') ? 1 : 0) + "\"\n";
      return;
    }
    heard_ += line + '\n';
    in_text_ = strcasecmp(line.c_str(), "speak") == 0;
    const std::string_view reply = in_text_ ? "230 OK\r\n" : "225-1\r\n225 OK\r\n";
    send(client_, reply.data(), reply.size(), MSG_NOSIGNAL);
  }

  int listener_ = socket(AF_UNIX, SOCK_STREAM, 0);
  std::atomic<int> client_ = -1;
  std::mutex mutex_;
  std::string heard_;
  bool in_text_ = false;
  std::thread thread_;
};

/// Points speech and sound into a scratch folder, and keeps a real daemon from being started.
struct Devices : testing::Test {
  Devices() {
    setenv("SPEECHD_ADDRESS", ("unix_socket:" + socket_file.string()).c_str(), 1);
    setenv("SPEECHD_CMD", "/bin/false", 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", (folder.path() / "sound").c_str(), 1);
  }

  std::vector<float> played() const {
    const std::string bytes = folder.read("sound");
    std::vector<float> samples(bytes.size() / sizeof(float));
    std::copy_n(bytes.data(), samples.size() * sizeof(float),
                reinterpret_cast<char*>(samples.data()));
    return samples;
  }

  test::ScratchFolder folder;
  std::filesystem::path socket_file = folder.path() / "speech";
};

TEST_F(Devices, SpeechReachesTheDispatcherInItsLanguageAndInterruptsTheLast) {
  FakeDispatcher dispatcher(socket_file);
  Voice voice;
  voice.say("¡Añade un codo!", "es");
  EXPECT_TRUE(dispatcher.hears("LANGUAGE es\n"));
  EXPECT_TRUE(dispatcher.hears("\"¡Añade un codo!\"\n"));
  voice.say("Build", "en");
  EXPECT_TRUE(dispatcher.hears("CANCEL"));
}

TEST_F(Devices, TheVoiceSpeaksUntilTheDispatcherReportsTheEndOfThatText) {
  FakeDispatcher dispatcher(socket_file);
  Voice voice;
  EXPECT_FALSE(voice.is_speaking());
  voice.say("Build", "en");
  EXPECT_TRUE(voice.is_speaking());
  ASSERT_TRUE(dispatcher.hears("NOTIFICATION end on"));
  ASSERT_TRUE(dispatcher.hears("\"Build\"\n.\n"));
  dispatcher.finish(7);
  std::this_thread::sleep_for(80ms);
  EXPECT_TRUE(voice.is_speaking());
  dispatcher.finish(1);
  EXPECT_TRUE(comes_true([&] { return !voice.is_speaking(); }));
}

TEST_F(Devices, SpokenTextStaysText) {
  FakeDispatcher dispatcher(socket_file);
  Voice voice;
  voice.say("One\r\n.\r\nQUIT <b>", "en");
  EXPECT_TRUE(dispatcher.hears("\"One  .  QUIT <b>\"\n"));
  voice.say(".", "en");
  EXPECT_TRUE(dispatcher.hears("\".\"\n"));
}

TEST_F(Devices, SpeechComesBackWithADispatcherThatWasRestarted) {
  Voice voice;
  for (const std::string text : {"Before", "After"}) {
    FakeDispatcher dispatcher(socket_file);
    voice.say(text, "en");
    EXPECT_TRUE(dispatcher.hears('"' + text + "\"\n.\n"));
  }
}

TEST_F(Devices, SpeechIsSilentWithNoDispatcherOrNoLibrary) {
  testing::internal::CaptureStderr();
  for (const std::string& library : {std::string(), (folder.path() / "missing.so").string()}) {
    Voice voice(library);
    voice.say("Anyone there?", "en");
    std::this_thread::sleep_for(300ms);
    EXPECT_TRUE(comes_true([&] { return !voice.is_speaking(); }));
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(Devices, SoundReachesTheDeviceWhichIsOpenedOnlyForIt) {
  Speaker speaker;
  speaker.play({.cues = {sound::Cue::won}, .flow = 1});
  std::this_thread::sleep_for(100ms);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "sound"));
  speaker.play({.cues = {sound::Cue::won}, .cue_volume = 1});
  EXPECT_TRUE(comes_true(
      [&] { return std::ranges::any_of(played(), [](float sample) { return sample > 0.05F; }); }));
}

TEST_F(Devices, SoundIsSilentWithNoDevice) {
  setenv("SDL_AUDIODRIVER", "missing", 1);
  testing::internal::CaptureStderr();
  {
    Speaker speaker;
    for (int frame = 0; frame < 100; ++frame) {
      speaker.play({.cues = {sound::Cue::place}, .cue_volume = 1, .music_volume = 1});
      std::this_thread::sleep_for(2ms);
    }
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_TRUE(played().empty());
}

}  // namespace
}  // namespace aqueduct::platform
