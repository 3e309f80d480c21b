#include "api/netlib/solver_call.hpp"

#include <cmath>

namespace kiln::netlib {
namespace {

template <class Value>
void store(const Array& array, Value value) {
  std::memcpy(const_cast<void*>(array.data), &value, generator::size_of(array.type));
}

}  // namespace

SolverCall::SolverCall(HostCall& call, std::optional<Type> workspace) : call_(call) {
  if (workspace) {
    work_ = {call.pointer(), *workspace};
    size_ = call.integer();
    size_position_ = static_cast<int>(call.words_read());
  }
  info_ = {call.pointer(), call.integer_type(), /*is_written=*/true, 1, Number::zero()};
}

std::optional<bool> SolverCall::settle(std::optional<int> illegal_position) const {
  if (!illegal_position && size_ != query && size_ < least_size_) illegal_position = size_position_;
  if (call_.has_namesake() && (illegal_position || size_ == query)) return call_.leave_to_host();
  store(info_, -int64_t{illegal_position.value_or(0)});
  if (work_.data != nullptr && !call_.has_namesake()) tell_least_size();
  if (illegal_position) return call_.refuse(*illegal_position);
  return size_ == query ? std::optional(true) : std::nullopt;
}

// A float that was rounded down would make the caller allocate too little.
void SolverCall::tell_least_size() const {
  if (generator::is_double(work_.type)) return store(work_, std::complex(static_cast<double>(least_size_)));
  const auto size = static_cast<float>(least_size_);
  store(work_, std::complex(static_cast<int64_t>(size) < least_size_ ? std::nextafter(size, INFINITY) : size));
}

// LAPACK leaves that in work(1) after any call. Later calls may go to the namesake, so it must be the namesake's.
void SolverCall::ask_for_best_size() const {
  static constexpr Word wide_query = query;
  std::array<Word, 15> words{};  // ormqr has 13 arguments and two strings
  words.fill(1);                 // the length of each string follows all other arguments
  for (std::size_t i = 0; i < call_.words_read(); ++i) words.at(i) = call_.word_at(i);
  Word status = 0;  // the caller's `info` already holds its result
  words.at(size_position_ - 1) = reinterpret_cast<Word>(&wide_query);
  words.at(size_position_) = reinterpret_cast<Word>(&status);
  const HostFunction namesake = call_.host_blas().namesake();
  std::apply([&](auto... arguments) { namesake.exactly(arguments...); }, words);
}

}  // namespace kiln::netlib
