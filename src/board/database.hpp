#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <SQLiteCpp/SQLiteCpp.h>

namespace wingbeat::board {

/// Any failure of the store. One from opening or writing names the file and the system's cause.
using StoreError = SQLite::Exception;

struct StatementResetter {
  void operator()(SQLite::Statement* statement) const { statement->tryReset(); }
};
/// A cached statement in use. Releasing it ends its read and readies it for the next query.
using Rows = std::unique_ptr<SQLite::Statement, StatementResetter>;

inline std::optional<std::int64_t> integer_or_null(const SQLite::Column& column) {
  return column.isNull() ? std::nullopt : std::optional(column.getInt64());
}

/// A SQLiteCpp connection that compiles each statement once. For one thread at a time.
class Database {
 public:
  Database(std::string file, bool may_create);

  /// Binds the parameters and returns the statement, not yet stepped. `sql` must be a literal, because the
  /// cache knows it by its address.
  Rows query(const char* sql, const auto&... parameters) {
    Rows rows(&statements_.try_emplace(sql, connection_, sql).first->second);
    [[maybe_unused]] int place = 0;
    (bind(*rows, ++place, parameters), ...);
    return rows;
  }
  /// Runs a statement that returns no rows.
  void run(const char* sql, const auto&... parameters) { query(sql, parameters...)->exec(); }
  /// The first column of the first row, if there is one.
  std::optional<std::int64_t> find(const char* sql, const auto&... parameters) {
    const Rows rows = query(sql, parameters...);
    return rows->executeStep() ? integer_or_null(rows->getColumn(0)) : std::nullopt;
  }
  /// Runs several statements, without parameters.
  void run_script(const std::string& sql) { connection_.exec(sql); }
  std::int64_t last_id() const { return connection_.getLastInsertRowid(); }

  /// Runs `work` as one transaction: on return all that it wrote is on the disk, and after a throw none is.
  void write(const std::function<void()>& work);
  /// Throws `error` again with the file's name in front.
  [[noreturn]] void rethrow_with_file(const StoreError& error) const;

 private:
  static void bind(SQLite::Statement& statement, int place, const auto& value) {
    if constexpr (requires { value.has_value(); }) {
      value ? statement.bind(place, *value) : statement.bind(place);
    } else {
      statement.bind(place, value);
    }
  }
  SQLite::Database open(bool may_create) const;

  std::string file_;
  SQLite::Database connection_;
  std::map<const char*, SQLite::Statement> statements_;
};

}  // namespace wingbeat::board
