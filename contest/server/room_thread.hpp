#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "contest/server/event_stream.hpp"
#include "contest/server/json.hpp"
#include "contest/server/room.hpp"
#include "contest/server/store_thread.hpp"

namespace wingbeat::contest {

namespace wire {
struct Receipt;
struct Room;
struct Update;
}  // namespace wire

/// Runs the present contest's Room on a thread of its own: moves its clock, has each heat stored, and sends
/// what has changed to every listening page, as server-sent events. No call waits for the disk.
class RoomThread {
 public:
  explicit RoomThread(StoreThread& store);
  ~RoomThread() { close(); }

  /// A stream that begins with the whole present state.
  std::shared_ptr<EventStream> listen();
  /// Takes a page's word that it is there, and its flaps. Throws a Refusal if the body is malformed.
  wire::Receipt report(const Json& body);
  /// Starts the next heat, or keeps it from starting by itself.
  void set_held(bool held);
  /// Ends every stream and the thread.
  void close();

 private:
  /// How much of a racer's flight the listeners have been sent.
  struct Sent {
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
  wire::Update update_since(std::vector<Sent>& sent, Millis now) const;

  StoreThread& store_;

  std::mutex mutex_;  ///< Guards the rest.
  std::shared_ptr<const Snapshot> snapshot_;
  Contest contest_;  ///< The one that `room_` is of.
  std::optional<Room> room_;
  /// A decided heat that is not on the disk yet. The next one waits for it.
  std::vector<HeatResult> unsaved_;
  Millis next_save_ = 0;

  std::vector<std::shared_ptr<EventStream>> listeners_;
  std::vector<std::shared_ptr<EventStream>> newcomers_;
  std::vector<Sent> sent_;
  std::string sent_room_;
  Millis next_room_check_ = 0;
  Millis next_heartbeat_ = 0;

  std::condition_variable wake_;
  bool closed_ = false;
  std::thread thread_;
};

}  // namespace wingbeat::contest
