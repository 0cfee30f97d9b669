#pragma once

#include <QtGlobal>

#include <array>

namespace parlour {

/// A figure on a coloured disc. Both numbers are stored, so new figures and colours go at the end.
struct Avatar {
    static constexpr int figures = 18;
    static constexpr int colours = 10;
    static constexpr int count = figures * colours;

    int figure = 0;
    int colour = 0;

    static constexpr std::array<int, figures> suitedColours{0, 1, 8, 7, 4, 6, 2, 8, 7,
                                                            9, 3, 5, 3, 9, 2, 1, 0, 7};
    static constexpr int dealtCount = (figures - 4) * colours;

    /// Runs through all that are dealt: every figure in the colour that suits it best, then each in the next
    /// colour. The pig, the dog, the cow and the monkey serve as insults, so they can only be chosen. Others
    /// stand in for them, in colours that those take much later themselves.
    static constexpr Avatar nth(qint64 number)
    {

        constexpr std::array<int, figures> dealt{0, 1, 2, 3, 4, 5, 6, 16, 8, 9, 10, 1, 2, 3, 14, 15, 16, 17};
        const int figure = dealt.at(number % figures);
        const int shift = figure == number % figures ? 0 : colours / 2;
        return {figure, static_cast<int>((suitedColours.at(figure) + shift + number / figures) % colours)};
    }

    bool operator==(const Avatar &) const = default;
};

} // namespace parlour
