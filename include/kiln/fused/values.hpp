// What a formula is written in. Include <kiln/fused.hpp>.
//
// These stand for the numbers of one element, and record what is done with them. Whether they are real or complex
// follows from the vectors of each call, so one formula serves both.
#pragma once

#include <kiln/export.h>

#include <complex>
#include <memory>
#include <tuple>

namespace kiln::fused {

// Opaque.
struct Term;
struct Definition;
struct Internals;

class Result;

/// A number. It keeps what it was when it was made: after `const Value old = y;`, updates of y leave `old` alone.
class Value {
 public:
  /// A constant. It may be infinite, but not NaN.
  KILN_API Value(double constant);
  KILN_API Value(std::complex<double> constant);
  /// A reduction over the whole vector, for the steps that follow it.
  KILN_API Value(const Result& result);

 private:
  friend Internals;
  explicit Value(std::shared_ptr<const Term> term) : term_(std::move(term)) {}
  std::shared_ptr<const Term> term_;
};

/// The outcome of a comparison.
class Condition {
  friend Internals;
  explicit Condition(std::shared_ptr<const Term> term) : term_(std::move(term)) {}
  std::shared_ptr<const Term> term_;
};

/// A parameter with one number for all elements. It is complex if any vector is.
struct Scalar : Value {
  using Value::Value;
  Scalar(const Value& value) : Value(value) {}
};

/// A parameter with one real number for all elements.
struct Real : Value {
  Real(double constant) : Value(constant) {}
  Real(const Value& value) : Value(value) {}
};

/// A parameter for a vector that is only read.
class In {
 public:
  In(const In&) = default;
  In& operator=(const In&) = delete;

  /// The element as the steps so far have left it.
  KILN_API operator Value() const;

 protected:
  struct Taking {};
  In(Taking /*tag*/, In& other) noexcept : definition_(std::move(other.definition_)), vector_(other.vector_) {}

 private:
  friend Internals;
  In(std::shared_ptr<Definition> definition, int vector) : definition_(std::move(definition)), vector_(vector) {}
  std::shared_ptr<Definition> definition_;
  int vector_;
};

/// A parameter for a vector that is assigned to. Later steps see the new value as it is before being rounded for
/// storage. If the old value is not used, it is not loaded.
class InOut : public In {
 public:
  /// The source then refuses any use, so that `std::swap` cannot give two names to one vector. Use `swap` below.
  InOut(InOut&& other) noexcept : In(Taking(), other) {}

  KILN_API InOut& operator=(const Value& value);
  InOut& operator=(const InOut& other) { return *this = Value(other); }

 private:
  friend Internals;
  explicit InOut(const In& vector) : In(vector) {}
};
using Out = InOut;

KILN_API Value operator+(const Value& a, const Value& b);
KILN_API Value operator-(const Value& a, const Value& b);
KILN_API Value operator*(const Value& a, const Value& b);
KILN_API Value operator/(const Value& a, const Value& b);
KILN_API Value operator-(const Value& a);
inline InOut& operator+=(InOut& y, const Value& a) { return y = y + a; }
inline InOut& operator-=(InOut& y, const Value& a) { return y = y - a; }
inline InOut& operator*=(InOut& y, const Value& a) { return y = y * a; }
inline InOut& operator/=(InOut& y, const Value& a) { return y = y / a; }
inline void swap(InOut& x, InOut& y) {
  const Value old = x;
  x = y;
  y = old;
}

KILN_API Value conj(const Value& a);
KILN_API Value real(const Value& a);
KILN_API Value imag(const Value& a);
KILN_API Value make_complex(const Value& real_part, const Value& imaginary_part);
/// The modulus, and its square.
KILN_API Value abs(const Value& a);
KILN_API Value norm(const Value& a);

/// Of real numbers only. min and max are NaN if either number is.
KILN_API Value sqrt(const Value& a);
KILN_API Value exp(const Value& a);
KILN_API Value tanh(const Value& a);
KILN_API Value rsqrt(const Value& a);
KILN_API Value log(const Value& a);
KILN_API Value log1p(const Value& a);
KILN_API Value expm1(const Value& a);
KILN_API Value erf(const Value& a);
KILN_API Value sin(const Value& a);
KILN_API Value cos(const Value& a);
KILN_API Value pow(const Value& a, const Value& b);
KILN_API Value min(const Value& a, const Value& b);
KILN_API Value max(const Value& a, const Value& b);

/// Only real numbers have an order.
KILN_API Condition operator==(const Value& a, const Value& b);
KILN_API Condition operator<(const Value& a, const Value& b);
KILN_API Condition operator<=(const Value& a, const Value& b);
KILN_API Condition operator&&(const Condition& a, const Condition& b);
KILN_API Condition operator||(const Condition& a, const Condition& b);
KILN_API Condition operator!(const Condition& a);
inline Condition operator!=(const Value& a, const Value& b) { return !(a == b); }
inline Condition operator>(const Value& a, const Value& b) { return b < a; }
inline Condition operator>=(const Value& a, const Value& b) { return b <= a; }

/// The value that is not chosen has no effect, even if it is NaN.
KILN_API Value select(const Condition& condition, const Value& if_true, const Value& if_false);

/// Where the element lies, counted from 0: along its vector, and along any axis of the call's arrays. A negative axis
/// counts from the end. In float, these are exact up to 2^24.
KILN_API Value position();
KILN_API Value position(int axis);
/// The number of its vector, in the order of the results.
KILN_API Value batch_position();
/// The elements of each vector.
KILN_API Value length();

/// Makes the whole call do nothing where a condition on its scalars holds: no vector and no result is written. Along an
/// axis, that is decided for each vector.
KILN_API void skip_if(const Condition& condition);

/// A number that a kernel returns: a reduction, or a function of reductions and scalars.
class Result {
 public:
  KILN_API explicit Result(const Value& value);

 private:
  friend Internals;
  explicit Result(std::shared_ptr<const Term> term) : term_(std::move(term)) {}
  std::shared_ptr<const Term> term_;
};

/// One that is real whatever the vectors are.
struct RealResult : Result {
  explicit RealResult(const Result& result) : Result(result) {}
  explicit RealResult(const Real& scalar) : Result(scalar) {}
};

KILN_API Result sum(const Value& a);
/// The sum of conj(a) * b, and its real part.
inline Result dot(const Value& a, const Value& b) { return sum(conj(a) * b); }
KILN_API RealResult re_dot(const Value& a, const Value& b);
/// The square of the Euclidean norm.
inline RealResult norm2(const Value& a) { return re_dot(a, a); }
/// The largest of real values: NaN if any is, and minus infinity if there is none.
KILN_API RealResult maximum(const Value& a);
/// Likewise the smallest.
KILN_API RealResult minimum(const Value& a);
inline Value mean(const Value& a) { return sum(a) / length(); }

template <class Kind>
using ResultOf =
    std::conditional_t<(std::is_same_v<Kind, RealResult> || std::is_same_v<Kind, Real>), RealResult, Result>;

/// What a formula returns if it has several results.
template <class... Each>
std::tuple<ResultOf<Each>...> results(const Each&... each) {
  return {ResultOf<Each>(each)...};
}

}  // namespace kiln::fused
