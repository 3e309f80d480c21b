// The frame of the binary files: cache entries and bundles.
//
// Eight bytes name the kind. Then come the format version, the length of the body, its XXH3 checksum and the body.
// A number is 8 bytes, little-endian; a text is its length and its bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kiln::runtime {

struct ContainerKind {
  std::string_view magic;
  std::string_view name;
  std::uint64_t version;
  std::size_t max_bytes;
};

class ContainerWriter {
 public:
  void number(std::uint64_t value);
  void text(std::string_view value);

  [[nodiscard]] std::string header(const ContainerKind& kind) const;
  [[nodiscard]] const std::string& body() const { return body_; }

 private:
  std::string body_;
};

// Throws InvalidArgument for anything but a whole, unchanged container. What it returns points into `bytes`.
class ContainerReader {
 public:
  ContainerReader(const ContainerKind& kind, std::string_view bytes, std::string origin);

  std::uint64_t number();
  std::string_view text() { return take(number()); }

 private:
  std::string_view take(std::uint64_t bytes);
  [[noreturn]] void refuse(std::string_view cause) const;

  std::string_view rest_;
  std::string origin_;
};

}  // namespace kiln::runtime
