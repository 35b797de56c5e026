// Calls a solution on each board of boards.txt. Usage: LadderLensKt METHOD CLASS...
// This file is in Kotlin, not Java, so that the user does not need javac.
package ladderlens

import java.io.File
import java.io.FileDescriptor
import java.io.FileOutputStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import kotlin.system.exitProcess

private val channels = listOf(FileOutputStream(FileDescriptor.out), FileOutputStream(FileDescriptor.err))

private fun report(marker: String, answer: Any?, nanoseconds: Long) {
    System.out.flush()
    System.err.flush()
    channels[0].write("$marker$answer\n".toByteArray())
    channels[1].write("$marker${nanoseconds / 1000}us\n".toByteArray())
}

private fun withNested(type: Class<*>): List<Class<*>> = listOf(type) + type.declaredClasses.flatMap { withNested(it) }

private fun entryPoint(name: String, classes: List<String>): Method =
    classes
        .mapNotNull { runCatching { Class.forName(it) }.getOrNull() }
        .flatMap { withNested(it) }
        .flatMap { it.declaredMethods.asList() }
        .filterNot { Modifier.isAbstract(it.modifiers) }
        .first { it.name == name && it.parameterTypes.singleOrNull() == Array<IntArray>::class.java }
        .apply { isAccessible = true }

/** An `object` already has an instance. An inner class first needs an instance of its outer class. */
private fun create(type: Class<*>): Any {
    type.fields.find { it.name == "INSTANCE" }?.let { return it.apply { isAccessible = true }.get(null) }
    val outer = listOfNotNull(type.enclosingClass.takeUnless { Modifier.isStatic(type.modifiers) })
    val constructor = type.getDeclaredConstructor(*outer.toTypedArray()).apply { isAccessible = true }
    return constructor.newInstance(*outer.map { create(it) }.toTypedArray())
}

fun main(args: Array<String>) {
    val lines = File("boards.txt").readLines()
    val marker = lines[0]
    val method = entryPoint(args[0], args.drop(1))
    report(marker, "", 0)
    try {
        for (line in lines.drop(1)) {
            val numbers = line.split(' ')
            val side = numbers[1].toInt()
            val board = Array(side) { row -> IntArray(side) { numbers[3 + row * side + it].toInt() } }
            val start = System.nanoTime()
            val solution = if (Modifier.isStatic(method.modifiers)) null else create(method.declaringClass)
            report(marker, method.invoke(solution, board as Any), System.nanoTime() - start)
        }
    } catch (failure: InvocationTargetException) {
        val error = failure.targetException
        error.stackTrace = error.stackTrace.dropLastWhile { it.fileName != "Solution.kt" }.toTypedArray()
        error.printStackTrace()
        exitProcess(1)
    }
}
