// Reads lines of "TYPE<tab>JSON", and writes each JSON again after a trip through that type, with the default options.
using System;
using System.Text;
using System.Text.Json;

Console.InputEncoding = new UTF8Encoding(false);
while (Console.ReadLine() is { } line)
{
    var parts = line.Split('\t', 2);
    var type = Type.GetType(parts[0], throwOnError: true)!;
    Console.WriteLine(JsonSerializer.Serialize(JsonSerializer.Deserialize(parts[1], type), type));
}
