#pragma once

#include <any>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>

namespace snake {

// Holds one value of each type, so that the engine can carry what only a feature understands. A
// value that was never set is that type's default.
class Bag {
public:
    template <typename T>
    T& get() {
        std::any& value = values_[typeid(T)];
        return value.has_value() ? std::any_cast<T&>(value) : value.emplace<T>();
    }

    template <typename T>
    const T& get() const {
        static const T kDefault{};
        const auto found = values_.find(typeid(T));
        return found == values_.end() ? kDefault : std::any_cast<const T&>(found->second);
    }

private:
    // Not ordered, because MinGW 12 has no consistent order for types of unnamed namespaces.
    std::unordered_map<std::type_index, std::any> values_;
};

}  // namespace snake
