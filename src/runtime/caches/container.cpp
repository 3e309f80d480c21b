// Writes the frame of a binary file, and checks it on reading.
#include "runtime/caches/container.hpp"

#include <xxhash.h>

#include "runtime/failure.hpp"

namespace kiln::runtime {

void ContainerWriter::number(std::uint64_t value) {
  for (int shift = 0; shift < 64; shift += 8) body_.push_back(static_cast<char>(value >> shift));
}

void ContainerWriter::text(std::string_view value) {
  number(value.size());
  body_ += value;
}

std::string ContainerWriter::header(const ContainerKind& kind) const {
  ContainerWriter header;
  header.body_ = kind.magic;
  header.number(kind.version);
  header.number(body_.size());
  header.number(XXH3_64bits(body_.data(), body_.size()));
  if (const std::size_t bytes = header.body_.size() + body_.size(); bytes > kind.max_bytes) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "the {} would have {} bytes, but the limit is {}", kind.name, bytes,
                          kind.max_bytes);
  }
  return header.body_;
}

ContainerReader::ContainerReader(const ContainerKind& kind, std::string_view bytes, std::string origin)
    : rest_(bytes), origin_(std::move(origin)) {
  if (bytes.size() > kind.max_bytes) {
    refuse(fmt::format("has {} bytes, but the limit is {}", bytes.size(), kind.max_bytes));
  }
  if (!bytes.starts_with(kind.magic)) refuse(fmt::format("is not a {}", kind.name));
  take(kind.magic.size());
  if (const std::uint64_t version = number(); version != kind.version) {
    refuse(fmt::format("has format {}, but this release reads format {}", version, kind.version));
  }
  const std::uint64_t length = number(), checksum = number();
  if (rest_.size() < length) refuse(fmt::format("is truncated: {} bytes are missing", length - rest_.size()));
  if (rest_.size() > length) refuse(fmt::format("is damaged: {} bytes follow its end", rest_.size() - length));
  if (XXH3_64bits(rest_.data(), rest_.size()) != checksum) refuse("is damaged: its checksum is wrong");
}

std::uint64_t ContainerReader::number() {
  std::uint64_t value = 0;
  for (int shift = 0; const unsigned char byte : take(sizeof(value))) {
    value |= std::uint64_t{byte} << shift;
    shift += 8;
  }
  return value;
}

std::string_view ContainerReader::take(std::uint64_t bytes) {
  if (bytes > rest_.size()) refuse("is truncated");
  const std::string_view taken = rest_.substr(0, bytes);
  rest_.remove_prefix(bytes);
  return taken;
}

void ContainerReader::refuse(std::string_view cause) const {
  fail<InvalidArgument>(CL_INVALID_VALUE, "{} {}", origin_, cause);
}

}  // namespace kiln::runtime
