// Cardloom from C#, for Unity and Godot .NET. Copy this file into your project.
using System;
using System.Runtime.InteropServices;
using System.Text;

public sealed class Cardloom : IDisposable
{
    const string Library = "cardloom";

    [DllImport(Library)] static extern ulong cardloom_open(byte[] path, out IntPtr report);
    [DllImport(Library)] static extern ulong cardloom_open_zip(byte[] zip, UIntPtr size, out IntPtr report);
    [DllImport(Library)] static extern IntPtr cardloom_request(ulong game, byte[] request);
    [DllImport(Library)] static extern void cardloom_free(IntPtr reply);
    [DllImport(Library)] static extern int cardloom_close(ulong game);

    readonly ulong game;

    /// <summary>The JSON report of opening the game, with any warnings.</summary>
    public readonly string Report;

    Cardloom(ulong game, IntPtr report)
    {
        this.game = game;
        Report = Take(report);
        if (game == 0) throw new ArgumentException(Report);
    }

    /// <summary>Opens the game in a folder. One that cannot start throws its report.</summary>
    public static Cardloom Open(string path) =>
        new Cardloom(cardloom_open(Utf8(path), out IntPtr report), report);

    /// <summary>Opens a zip file of a game's folder.</summary>
    public static Cardloom OpenZip(byte[] zip) =>
        new Cardloom(cardloom_open_zip(zip, (UIntPtr)zip.Length, out IntPtr report), report);

    /// <summary>Answers one JSON request with one JSON reply. Any thread may call it.</summary>
    public string Request(string request) => Take(cardloom_request(game, Utf8(request)));

    public void Dispose() => cardloom_close(game);

    // Left to itself, the marshaller would use the system's code page, and free a reply on the wrong heap.
    static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

    static string Take(IntPtr reply)
    {
        string text = Marshal.PtrToStringUTF8(reply);
        cardloom_free(reply);
        return text;
    }
}
