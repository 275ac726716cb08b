#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace snake {

// A fixed number of values indexed by int, as cells are, so that no use needs a cast.
template <typename T>
class CellArray {
public:
    CellArray() = default;
    explicit CellArray(int size, const T& value = T{})
        : values_(static_cast<std::size_t>(size), value) {}

    T& operator[](int index) { return values_[static_cast<std::size_t>(index)]; }
    const T& operator[](int index) const { return values_[static_cast<std::size_t>(index)]; }
    int size() const { return static_cast<int>(values_.size()); }
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    void fill(const T& value) { std::fill(values_.begin(), values_.end(), value); }

private:
    std::vector<T> values_;
};

}  // namespace snake
