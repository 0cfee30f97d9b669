#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace parlour {

/// A source of draws from 0 to bound − 1: the real generator, or a test's script.
template <typename T>
concept Draws = requires(T draws, int bound) {
    { draws.below(bound) } -> std::same_as<int>;
};

/// PCG32 (XSH RR). The standard library's distributions differ between platforms; this does not.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t state) : m_state(state) {}

    /// Neighbouring seeds, and the streams of one seed, give unrelated sequences (SplitMix64's mixer).
    static Random seeded(std::uint64_t seed, std::uint64_t stream = 0)
    {
        std::uint64_t mixed = seed + (stream + 1) * 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
        return Random(mixed ^ (mixed >> 31));
    }

    std::uint64_t state() const { return m_state; }

    /// Unbiased, by Lemire's multiply-and-reject method. The bound must be positive.
    int below(int bound)
    {
        const auto range = static_cast<std::uint32_t>(bound);
        const std::uint32_t rejected = (0U - range) % range;
        std::uint64_t product = 0;
        do {
            product = std::uint64_t{next()} * range;
        } while (static_cast<std::uint32_t>(product) < rejected);
        return static_cast<int>(product >> 32);
    }

    bool operator==(const Random &) const = default;

private:
    std::uint32_t next()
    {
        const std::uint64_t old = m_state;
        m_state = old * 6364136223846793005U + 1442695040888963407U;
        return std::rotr(static_cast<std::uint32_t>(((old >> 18) ^ old) >> 27), static_cast<int>(old >> 59));
    }

    std::uint64_t m_state = 0;
};

} // namespace parlour
