#pragma once

#include "simcore/lab/parts/part.h"

namespace enthalpia::lab {

/// Something that happens once in a run: at a time, or when a reading passes a value.
class Event : public Part {
public:
    using Part::Part;

    double longestStep() const override;
    void observe(double seconds) override;
    void read(std::span<double> values) const override;
    void draw(Picture& picture) const override;
    void report(std::vector<Problem>& problems) const override;
    void archive(const Archive& archive) override { archive.field("happened", m_happened); }

    /// Whether it happened in the step that has just ended.
    bool isFresh() const { return m_fresh; }

protected:
    virtual void happen() {}

private:
    bool hasHappened() const { return m_happened >= 0.0; }
    bool isDue() const;

    double m_happened = -1.0; ///< s on the clock
    bool m_fresh = false;
};

/// What an item of the kind `event` sets. Throws InputError if it names no property, or a value that does not fit.
Edit editOf(const Item& event, const Scene& scene);

} // namespace enthalpia::lab
