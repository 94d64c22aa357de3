#pragma once

#include "simcore/model/model.h"

namespace enthalpia {

/// The readings of a run, in SI, as plain data. Channels are in the order of `channelsOf(scene)`.
struct Recording {
    struct Reading {
        double time = 0.0;
        std::vector<double> values;
    };

    double interval = 1.0;      ///< s; rows fall on its multiples
    double reached = 0.0;       ///< s; the record is complete up to here. The model may be up to a step ahead.
    std::vector<double> times;  ///< s; one for each row
    std::vector<double> values; ///< Row by row; NaN where there was nothing to read.

    /// The two ends of the step that was last sampled. Rows that a continued run finds inside it come from these.
    Reading before;
    Reading after;
};

/// Steps a model and samples its channels at time 0 and then at every interval. It never shortens a step to meet a
/// row, which would change the run, but interpolates linearly. Stepwise channels are held, and NaN stays a gap.
class Recorder {
public:
    /// Past this many numbers, every second row is dropped and the interval doubles.
    static constexpr std::size_t mostValues = 10'000'000;

    /// Starts at the model's present time. `model` was made from `scene`, and must outlive the recorder.
    Recorder(const Scene& scene, Model& model, double interval);

    /// Goes on from a saved moment, to which `model` has been restored. Throws InputError if it does not fit.
    Recorder(const Scene& scene, Model& model, Recording earlier);

    /// Takes one step and records all rows that fall into it.
    void step();

    /// Takes at most one step, and records no row after `end`. Returns false once `end` is reached.
    bool stepTowards(double end);

    void runUntil(double end);

    /// Call it when the model has changed to `scene`. A new channel has a gap until now. One that has gone keeps its
    /// readings for as long as the recorder lives, in case it comes back.
    void follow(const Scene& scene);

    /// Later rows fall on multiples of `interval`. Throws InputError unless it is positive.
    void setInterval(double interval);

    const std::vector<Channel>& channels() const { return m_channels; }
    const Recording& recording() const { return m_recording; }
    double time() const { return m_recording.reached; }

    const std::vector<double>& times() const { return m_recording.times; }
    std::span<const double> row(std::size_t index) const;

    /// All channels at `time()`, whether or not a row falls there.
    std::vector<double> current() const;

    /// A channel is named "id.key". These throw InputError for an unknown one, listing the known ones.
    std::size_t indexOf(std::string_view channel) const;
    std::vector<double> series(std::string_view channel) const; ///< One value for each of `times()`.
    double value(std::string_view channel) const;               ///< At `time()`.

private:
    Recording::Reading read() const;
    bool hasPassed(double time) const;
    double firstRowAfter(double time) const;
    void takeStep(double nextSample);
    void recordUpTo(double end);
    std::vector<double> interpolate(double time) const;
    void dropEverySecondRow();

    Model* m_model;
    std::vector<Channel> m_channels;
    Recording m_recording;
    double m_nextRow = 0.0;
    std::map<std::string, std::vector<std::pair<double, double>>> m_retired; ///< Times and values, by channel.
};

} // namespace enthalpia
