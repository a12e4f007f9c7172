#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "contest/server/room.hpp"
#include "contest/server/store_thread.hpp"
#include "contest/server/stream.hpp"

namespace wingbeat::contest {

namespace wire {
struct Room;
struct Update;
}  // namespace wire

/// Joins the present contest's Room to the world. A thread of its own moves the room's clock, has each heat
/// stored, and tells every listening page what has changed, as server-sent events. No call waits for the
/// disk.
class Live {
 public:
  explicit Live(StoreThread& store);
  ~Live() { close(); }

  /// A stream that begins with the whole present state.
  std::shared_ptr<Stream> listen();
  /// Takes a page's word that it is there, and its flaps. Returns a `wire::Receipt`, or throws a Refusal.
  std::string report(std::string_view body);
  /// Starts the next heat, or keeps it from starting by itself.
  void set_held(bool held);
  /// Ends every stream and the thread.
  void close();

 private:
  /// How much of a racer's flight the listeners have been told.
  struct Told {
    std::int32_t tick = 0;
    std::size_t flaps = 1;
    bool is_flying = true;
  };

  void work();
  void follow_contest();
  void advance(Millis now);
  void save(Millis now);
  void broadcast(Millis now);
  wire::Room describe_room() const;
  wire::Update update_since(std::vector<Told>& told, Millis now) const;

  StoreThread& store_;

  std::mutex mutex_;  ///< Guards the rest.
  std::shared_ptr<const Snapshot> snapshot_;
  Contest contest_;  ///< The one that `room_` is of.
  std::optional<Room> room_;
  /// A decided heat that is not on the disk yet. The next one waits for it.
  std::shared_ptr<std::vector<HeatResult>> unsaved_;
  Millis next_save_ = 0;

  std::vector<std::shared_ptr<Stream>> listeners_;
  std::vector<std::shared_ptr<Stream>> newcomers_;
  std::vector<Told> told_;
  std::string told_room_;
  Millis next_room_check_ = 0;
  Millis next_sign_of_life_ = 0;

  std::condition_variable wake_;
  bool closed_ = false;
  std::thread thread_;
};

}  // namespace wingbeat::contest
