#include "board/database.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <sqlite3.h>

namespace wingbeat::board {

Database::Database(std::string file, bool may_create)
    : file_(std::move(file)), connection_(open(may_create)) {}

SQLite::Database Database::open(bool may_create) const try {
  // How long a writer waits for another, such as `remove` for the server.
  constexpr int busy_timeout_ms = 10'000;
  const int flags = SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX | (may_create ? SQLite::OPEN_CREATE : 0);
  // To SQLite, "" and ":memory:" are stores that vanish, and "file:" begins a URI.
  return {file_.starts_with('/') ? file_ : "./" + file_, flags, busy_timeout_ms};
} catch (const StoreError& error) {
  rethrow_with_file(error);
}

void Database::write(const std::function<void()>& work) try {
  SQLite::Transaction transaction(connection_, SQLite::TransactionBehavior::IMMEDIATE);
  work();
  transaction.commit();
} catch (const StoreError& error) {
  rethrow_with_file(error);
}

void Database::rethrow_with_file(const StoreError& error) const {
  const int system_error = errno;
  std::string message = error.what();
  if (!message.starts_with(file_ + ": ")) message.insert(0, file_ + ": ");
  // SQLite's words for these two do not tell a missing folder or a quota from a broken disk.
  if (system_error != 0 && (error.getErrorCode() == SQLITE_CANTOPEN || error.getErrorCode() == SQLITE_IOERR))
    message += " (" + std::generic_category().message(system_error) + ")";
  throw StoreError(message);
}

}  // namespace wingbeat::board
