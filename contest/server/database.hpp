#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <SQLiteCpp/SQLiteCpp.h>

namespace wingbeat::contest {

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

inline std::optional<std::string> text_or_null(const SQLite::Column& column) {
  return column.isNull() ? std::nullopt : std::optional(column.getString());
}

enum class Access : std::uint8_t {
  create,  ///< Reads and writes the file, and makes it if it is missing.
  write,   ///< Reads and writes the file.
  copy,    ///< Works on a temporary copy, so that a slow reader holds up no server and changes nothing.
};

/// A SQLiteCpp connection that compiles each statement once. For one thread at a time.
class Database {
 public:
  Database(std::string file, Access access);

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
  std::optional<std::string> find_text(const char* sql, const auto&... parameters) {
    const Rows rows = query(sql, parameters...);
    return rows->executeStep() ? text_or_null(rows->getColumn(0)) : std::nullopt;
  }
  /// Runs several statements, without parameters.
  void run_script(const std::string& sql) { connection_.exec(sql); }
  std::int64_t last_id() const { return connection_.getLastInsertRowid(); }
  std::int64_t changes() const { return connection_.getTotalChanges(); }

  /// Runs `work` as one transaction: on return all that it wrote is on the disk, and after a throw none is.
  void write(const std::function<void()>& work);
  /// A number that changes whenever another connection has written. None while one is writing.
  std::optional<std::int64_t> data_version();
  /// Lets SQL call a function of one text. A result that is a number becomes one in a column of integers.
  void define(const char* name, std::string (*function)(std::string_view));
  /// Writes a copy of the database to a new file that only its owner can read. After a throw there is none.
  void copy_to(const std::string& file);
  /// Takes all rights to the file from everyone but its owner.
  void make_private() const;
  /// Throws unless a write would work now. It changes nothing.
  void try_writing();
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
  SQLite::Database open(Access access) const;

  std::string file_;
  SQLite::Database connection_;
  std::map<const char*, SQLite::Statement> statements_;
};

}  // namespace wingbeat::contest
