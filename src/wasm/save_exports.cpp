// Saving. game/game.hpp describes the steps, and web/src/storage.ts takes them.
#include "wasm/instance.hpp"
#include "wasm/marshal.hpp"

namespace wingbeat::wasm {

struct SaveStep {
  bool back_up;  ///< The stored save is damaged: copy it to another key first.
  Text text;     ///< Store this, unless it is empty.
};

WINGBEAT_EXPORT(sync_save) SaveStep sync_save(Text stored) {
  const profile::SaveStep& step = temporary(the_game().sync_save(stored));
  return {step.back_up, step.text};
}
WINGBEAT_EXPORT(finish_save) void finish_save(bool succeeded) { the_game().finish_save(succeeded); }
WINGBEAT_EXPORT(pause_for_closing) Text pause_for_closing() {
  return temporary(the_game().pause_for_closing());
}
WINGBEAT_EXPORT(merge_note) bool merge_note(Text note) { return the_game().merge_note(note); }

WINGBEAT_EXPORT(load_records) void load_records(Text file) { the_game().load_records(file); }
WINGBEAT_EXPORT(records_saved) void records_saved(Text file_name) {
  the_game().notify(game::Notice::records_saved, file_name);
}

}  // namespace wingbeat::wasm
