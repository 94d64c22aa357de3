#include "editor/elab/fields.h"

#include "editor/elab/values.h"
#include "simcore/scene/scene.h"
#include "simcore/scene/typed.h"

#include <QtEndian>

namespace enthalpia::editor {
namespace {

void expectType(const QJsonValue& json, QJsonValue::Type type, const QString& key)
{
    if (!json.isUndefined() && json.type() != type) {
        throw InputError(SIM_TEXT("Files", "\"%1\" has the wrong type of value."), {key.toStdString()});
    }
}

void expectAtMost(std::size_t size, std::size_t most, const QString& key)
{
    if (size > most) {
        throw InputError(SIM_TEXT("Files", "\"%1\" is too long: its limit is %2."),
                         {key.toStdString(), static_cast<double>(most)});
    }
}

} // namespace

Fields::Fields(const QJsonValue& json, const std::vector<std::string>& known) : m_object(json.toObject())
{
    if (!json.isObject()) {
        throw InputError(SIM_TEXT("Files", "This must be an object with the keys: %1."), {listed(known)});
    }
    refuseUnknownKeys(m_object, known);
}

bool Fields::flag(const char* key) const
{
    expectType(raw(key), QJsonValue::Bool, key);
    return raw(key).toBool();
}

double Fields::number(const char* key, double least, double most) const
{
    expectType(raw(key), QJsonValue::Double, key);
    const double value = raw(key).toDouble();
    if (value < least || value > most) {
        throw InputError(SIM_TEXT("Files", "\"%1\" must lie between %2 and %3."), {key, least, most});
    }
    return value;
}

std::string Fields::wordIn(const QJsonValue& json, const QString& key)
{
    expectType(json, QJsonValue::String, key);
    std::string word = json.toString().toStdString();
    expectAtMost(word.size(), limits::textBytes, key);
    return word;
}

std::string Fields::word(const char* key) const
{
    return wordIn(raw(key), key);
}

std::string Fields::id(const char* key) const
{
    if (word(key).empty()) {
        throw InputError(SIM_TEXT("Files", "\"%1\" is missing."), {key});
    }
    return word(key);
}

std::vector<std::string> Fields::words(const char* key) const
{
    std::vector<std::string> found;
    for (const auto& element : list(key, limits::items)) {
        found.push_back(wordIn(element, key));
    }
    return found;
}

LocalText Fields::textIn(const QJsonValue& json, const QString& key)
{
    expectType(json, json.isString() ? QJsonValue::String : QJsonValue::Object, key);
    LocalText text = textFromJson(json);
    for (const auto& [language, words] : text) {
        expectAtMost(words.size(), limits::textBytes, key);
    }
    return text;
}

LocalText Fields::text(const char* key) const
{
    return textIn(raw(key), key);
}

QJsonArray Fields::list(const char* key, std::size_t most) const
{
    expectType(raw(key), QJsonValue::Array, key);
    expectAtMost(raw(key).toArray().size(), most, key);
    return raw(key).toArray();
}

QJsonObject Fields::object(const char* key) const
{
    expectType(raw(key), QJsonValue::Object, key);
    return raw(key).toObject();
}

std::size_t Fields::choiceIn(const QJsonValue& json, const QString& key, const std::vector<std::string>& choices)
{
    const std::string chosen = json.isUndefined() ? choices.front() : wordIn(json, key);
    const auto found = std::ranges::find(choices, chosen);
    if (found == choices.end()) {
        throw InputError(SIM_TEXT("Scene", "\"%1\" is not one of: %2."), {chosen, listed(choices)});
    }
    return found - choices.begin();
}

std::size_t Fields::choice(const char* key, const std::vector<std::string>& choices) const
{
    return choiceIn(raw(key), key, choices);
}

QJsonValue packed(const std::vector<double>& numbers)
{
    const auto count = static_cast<qsizetype>(numbers.size());
    QByteArray bytes(count * qsizetype{sizeof(double)}, Qt::Uninitialized);
    if (!numbers.empty()) { // Qt would hand its null pointer to memcpy.
        qToLittleEndian<quint64>(numbers.data(), count, bytes.data());
    }
    return QLatin1String(bytes.toBase64());
}

std::vector<double> unpacked(const QJsonValue& json)
{
    const QByteArray bytes = QByteArray::fromBase64(json.toString().toLatin1());
    std::vector<double> numbers(bytes.size() / sizeof(double));
    if (!numbers.empty()) {
        qFromLittleEndian<quint64>(bytes.data(), static_cast<qsizetype>(numbers.size()), numbers.data());
    }
    return numbers;
}

} // namespace enthalpia::editor
